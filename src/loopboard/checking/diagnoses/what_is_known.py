"""For an answer that no small mend puts right: facts from its runs, with no guess at a cause."""

import ast
from collections import Counter
from typing import Any

from loopboard.checking.attempt import Attempt
from loopboard.checking.cases import is_grid
from loopboard.checking.exercise import PRINTED, same
from loopboard.checking.mending.trying import Sample, try_case
from loopboard.checking.run import MISSING, Run
from loopboard.running.trial import Trial
from loopboard.running.values import describe
from loopboard.tutor.mistake import Mistake
from loopboard.tutor.outline import Outline
from loopboard.wording import Message


def dots_left(attempt: Attempt, run: Run) -> Mistake | None:
    """The starting code's `...`, unless it has been left beside the learner's own code."""
    if "..." not in attempt.source:
        return None
    code = Outline(attempt.source + "\n")
    holders = [code.parent[node] for node in code.nodes if getattr(node, "value", None) is ...]
    for holder in holders:
        is_harmless = isinstance(holder, ast.Assign) and not run.error
        is_left_over = isinstance(holder, ast.Expr) and any(
            holder in place.block and len(place.block) > 1 for place in code.places
        )
        if not is_harmless and not is_left_over:
            return Mistake(None, Message("mend.dots", line=holder.lineno), holder.lineno)
    return None


def never_reached(attempt: Attempt) -> Mistake | None:
    """A line that would give a result, but runs in no case; and the line that keeps it from running."""
    exercise = attempt.exercise
    if len(attempt.runs) < len(exercise.all_cases) or "random" in attempt.source:
        return None
    if any(run.error for run in attempt.runs):
        return None
    trial, ran = Trial(attempt.source, count_lines=True), Counter[int]()
    for run in attempt.runs:
        tried = try_case(exercise, trial, Sample(run.case, run.expected)).run
        if tried.error:
            return None
        ran.update(tried.lines or ())
    code = Outline(attempt.source + "\n")
    for statement in code.statements:
        if ran[statement.lineno] or not _gives_a_result(attempt, code, statement):
            continue
        inner, *outer = [statement, *code.around(statement)[:-1]]
        for holder in outer:
            if ran[holder.lineno] and isinstance(holder, ast.If | ast.While | ast.For):
                block = holder.body if inner in holder.body else holder.orelse
                if ran[block[0].lineno] or (block is holder.orelse and not isinstance(holder, ast.If)):
                    break
                test = code.quoted(holder.test) if not isinstance(holder, ast.For) else ""
                facts = {"test": test, "at": holder.lineno, "needs": block is holder.body}
                return Mistake(
                    None, Message("known.never-reached", line=statement.lineno, **facts), holder.lineno
                )
            inner = holder
    return None


def _gives_a_result(attempt: Attempt, code: Outline, statement: Any) -> bool:
    if hasattr(statement, "body"):
        return False
    text, exercise = code.of(statement), attempt.exercise
    starts = ["return", *exercise.result_names, *(["print"] if exercise.result == PRINTED else [])]
    return text.startswith(tuple(starts)) or "input(" in text


def computes_instead(attempt: Attempt) -> Message | None:
    runs = attempt.runs
    if (
        len(runs) < 3
        or attempt.exercise.result == PRINTED
        or any(r.error or r.value is MISSING for r in runs)
    ):
        return None
    is_plain = type(runs[0].value) in (int, float, bool, str) or describe(runs[0].value) == "[]"
    if is_plain and all(same(run.value, runs[0].value) for run in runs):
        return Message("known.always", value=describe(runs[0].value))
    for name in attempt.exercise.given_names:
        if all(same(run.value, run.case.given[name]) for run in runs):
            return Message("known.unchanged", name=name)
    if all(type(run.value) is type(run.expected) is int for run in runs):
        gaps = {run.value - run.expected for run in runs}
        if len(gaps) == 1:
            return Message("known.gap", gap=gaps.pop())
    if all(type(run.value) is type(run.expected) is list for run in runs):
        if all(is_grid(r.expected) and r.value and {*map(type, r.value)} <= {int, str, bool} for r in runs):
            return Message("board.flat")
        if all(sorted(map(describe, r.value)) == sorted(map(describe, r.expected)) for r in runs):
            return (
                None
                if all(run.right or same(run.value, run.expected) for run in runs)
                else Message("known.order")
            )
    return None


def where_it_goes_wrong(attempt: Attempt, run: Run) -> Mistake | None:
    trace = attempt.trace(run)
    if run.error or run.value is MISSING or trace.steps_cut:
        return None
    if attempt.exercise.result != PRINTED:
        line = attempt.line_that_set(run)
        loops = [s.site for s in trace.steps if s.line == line and s.site and s.site.kind == "for"]
        for name in attempt.exercise.result_names if loops else ():
            if name in loops[0].targets:
                return Mistake(None, Message("known.set-by-loop", line=line, name=name), line)
        return Mistake(None, Message("known.set-by", line=line), line) if line else None
    wanted = run.expected.split()
    for step in trace.steps:
        words = trace.output[: step.printed].split()
        if words and not " ".join(wanted).startswith(" ".join(words)):
            return Mistake(None, Message("known.printed-by", line=step.line), step.line)
    line = next(
        (step.line for step in trace.steps if trace.output and step.printed == len(trace.output)), None
    )
    return Mistake(None, Message("known.printed-last", line=line), line) if line else None


def what_is_known(attempt: Attempt, run: Run, found: Mistake, lead: Mistake | None) -> Mistake:
    more = dots_left(attempt, run) or never_reached(attempt) or lead
    if not more:
        more = (None if found.line else where_it_goes_wrong(attempt, run)) or Mistake(None)
    parts = [found.why or computes_instead(attempt), more.why]
    why = Message("known.together", parts=[part for part in parts if part]) if any(parts) else None
    return Mistake(found.id, why, more.line or found.line)
