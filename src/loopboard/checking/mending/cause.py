"""The cause of a failure: a mend of the learner's own code, and what it changes in the case that is shown."""

import ast
from typing import Any

from loopboard.checking.attempt import TRIAL_BUDGET, Attempt
from loopboard.checking.cases import Case, cells_of
from loopboard.checking.diagnoses import Diagnosis
from loopboard.checking.exercise import Exercise, OrderLines
from loopboard.checking.mending.trying import Sample, Trier, try_case
from loopboard.checking.run import Run
from loopboard.running.trace import Problem
from loopboard.running.trial import Trial, TrialRun
from loopboard.running.trial_hooks import head_of
from loopboard.running.values import describe
from loopboard.tutor.mend import Mend
from loopboard.tutor.mend_words import account_of, lines_alike, name_of
from loopboard.tutor.mistake import Mistake
from loopboard.tutor.outline import Outline, names_in
from loopboard.tutor.search import Findings, Limits, search
from loopboard.wording import Message

# What these name is seen in the run, whichever line is to blame.
_SYMPTOMS = {
    "endless-loop",
    "no-result",
    "changed-given",
    "aliased-rows",
    "asks-once",
    "inverted",
    "text-not-number",
}
_SURER_THAN_A_SYMPTOM = {"index-error": ("fixed-size", "swapped-row-col")}
_TOLD_BY_THE_ERROR = {
    "misspelt",
    "unquoted",
    "one-pair-of-brackets",
    "one-item",
    "round-brackets",
    "no-such-place",
    "missing-import",
    "square-brackets",
}
_MOVES = ("out-of-loop", "into-loop", "out-of-block", "into-block")


def look_for_mend(exercise: Exercise, source: str, failing: list[Case], steps: int | None = None) -> Findings:
    ingredients = [_names_and_markers(exercise), exercise.model_answer()]
    found = search(source, Trier(exercise, failing), ingredients, Limits(steps))
    if not isinstance(exercise, OrderLines):
        return found
    only_moves = found.mend and _bare_lines(found.mend.source) == _bare_lines(source)
    return Findings(found.mend if only_moves else None, [])


def proven_lead(attempt: Attempt, leads: list[Mend]) -> Mistake | None:
    """A change that isn't a mend, but puts many cases right and spoils none."""
    exercise, right = attempt.exercise, {run.case for run in attempt.runs if run.right}
    if not right or len(attempt.runs) < len(exercise.all_cases) or "random" in attempt.source:
        return None
    trier = Trier(exercise, [])
    for lead in leads:
        passed = trier.cases_passed(lead.source)
        if passed > right and len(passed - right) * 4 >= len(attempt.failures):
            line = lead.slips[0].line
            why = Message("known.lead", line=line, mended=len(passed - right), failing=len(attempt.failures))
            return Mistake(None, why, line)
    return None


def _bare_lines(source: str) -> list[str]:
    return sorted(line.strip() for line in source.split("\n") if line.strip())


def _names_and_markers(exercise: Exercise) -> str:
    """What the task itself tells the learner, as code."""
    given = [case.given for case in exercise.all_cases[:60]]
    lists = [name for name, value in given[0].items() if isinstance(value, list | tuple)]
    markers = {repr(cell) for values in given for name in lists for cell in cells_of(values.get(name, []))}
    lines = [f"len({name})" for name in lists] + sorted(markers)
    if exercise.function:
        return "\n    ".join([f"def {exercise.function}({', '.join(exercise.given_names)}):", "pass", *lines])
    results = [name for name in exercise.result_names if name not in exercise.given_names]
    return "\n".join([*exercise.given_names, *results, *lines])


def _is_seen(diagnosis: Diagnosis) -> bool:
    error = diagnosis.run.error
    return bool(error and error.kind in ("crash", "endless")) or diagnosis.mistake.id in _SYMPTOMS


def is_named_for_sure(diagnosis: Diagnosis) -> bool:
    """Whatever mend is found, or none, the mistake keeps this name."""
    found = diagnosis.mistake
    if not found.id or found.id in _SURER_THAN_A_SYMPTOM:
        return False
    return _is_seen(diagnosis) or (found.line is None and not diagnosis.is_a_guess)


def with_mend(exercise: Exercise, diagnosis: Diagnosis, mend: Mend) -> Mistake:
    """The diagnosis stands beside the mend, unless it blames a line that the mend leaves alone."""
    run, found, slip = diagnosis.run, diagnosis.mistake, mend.slips[0]
    stopped = run.error and run.error.kind in ("crash", "endless")
    agrees = found.line is None or found.line in mend.lines
    seen = found.why if agrees and found.id != "false-alarm" else None  # the headline has said as much
    if stopped and found.why:
        seen = found.why.facts.get("error") or found.why  # the error alone, without a guess at its cure
    id = name_of(slip)
    is_said = seen and found.id and (found.id, found.line) == (id, slip.line) and not stopped
    if seen and (seen.key, slip.kind) == ("no-answer.no-return", "no-return"):
        seen, is_said = None, False
    if run.error and run.error.advice and run.error.line == slip.line:
        is_said = slip.kind in _TOLD_BY_THE_ERROR
    elif run.error and (run.error.facts.get("advice"), slip.kind) == ("item-as-index", "items-not-indexes"):
        is_said = True
    if (found.id, slip.kind) == ("wrong-type", "float-division"):
        seen = None  # the mend says the same, and where
    if run.error and slip.kind == "unquoted" and run.error.facts.get("advice") == "unknown-name":
        seen = Problem("crash", run.error.line, "crash", {**run.error.facts, "advice": ""}, "NameError").what
        is_said = False
    if found.id and id not in _SURER_THAN_A_SYMPTOM.get(found.id, ()):
        if _is_seen(diagnosis) or not id or (agrees and not diagnosis.is_a_guess):
            id = found.id
    first = None if is_said and len(mend.slips) == 1 else account_of(mend)
    tells_the_slip = first and not slip.is_doubtful
    why = Message(
        "mend.whole",
        seen=seen,
        first=first,
        times=slip.facts.get("times", 1) if tells_the_slip else 1,
        also_lines=lines_alike(mend) if tells_the_slip else [],
        evidence=_evidence(exercise, mend, run) if first or not slip.is_doubtful else None,
        rival_line=first and mend.rival_line,
    )
    # The line that the name blames can stay as it is.
    blames_a_line = id == "wrong-condition" or (id == "flag-overwritten" and id != name_of(slip))
    is_loose = found.id == id and blames_a_line and not agrees
    if slip.is_doubtful and id != found.id:
        is_loose = True
    if stopped and id != found.id and len(mend.slips) > 1:
        is_loose = True  # it would stand beside an error that another of the slips may have caused
    return Mistake(id, why, slip.line, mend, is_loose)


def _evidence(exercise: Exercise, mend: Mend, run: Run) -> Message | None:
    slip = mend.slips[0]
    if mend.new_line is None or slip.kind in ("syntax", "dots") or "random" in mend.original:
        return None
    sample, line, new_line = Sample(run.case, run.expected), slip.line, mend.new_line
    old_code, new_code = Outline(mend.original), Outline(mend.source)
    old, new = _statement_at(old_code, line), _statement_at(new_code, new_line)
    before, after = (
        try_case(exercise, Trial(text, count_lines=True, watch=statement.lineno), sample, TRIAL_BUDGET).run
        for text, statement in ((mend.original, old), (mend.source, new))
    )
    is_whole = not before.error and not after.error
    if slip.kind in _MOVES and len(mend.slips) == 1 and is_whole and before.lines and after.lines:
        runs, needs = before.lines[old.lineno], after.lines[new.lineno]
        return (
            Message("evidence.times", line=line, runs=runs, needs=needs)
            if runs != needs and not slip.is_doubtful
            else None
        )
    if slip.kind == "replaces-old":  # the value is right; it is what becomes of it that is wrong
        return None
    if _without_head(old) != _without_head(new) or not head_of(old) or len(mend.slips) > 1:
        return None
    if isinstance(old, ast.For) and not old_code.of(old.iter).startswith("range("):
        return None  # a list of what the loop should run over would only puzzle
    return _first_difference(old_code, getattr(old, head_of(old)), before, after, slip.is_doubtful)


def _statement_at(code: Outline, line: int) -> Any:
    holding = [node for node in code.statements if node.lineno <= line <= node.end_lineno]
    return holding[-1] if holding else code.statements[0]


def _without_head(statement: Any) -> tuple[object, ...]:
    targets = getattr(statement, "targets", None) or [getattr(statement, "target", ast.Pass())]
    return type(statement), type(getattr(statement, "op", None)), *map(ast.dump, targets)


def _first_difference(
    code: Outline, head: ast.expr, before: TrialRun, after: TrialRun, doubt: bool
) -> Message | None:
    """The first time that the line gives another value than the mended one does, from the same variables."""
    is_a_test = getattr(code.parent[head], "test", None) is head
    earlier = []  # the values with which the line was right
    for (got, variables), (needed, others) in zip(before.watched, after.watched, strict=False):
        names = [name for name in names_in(head) if name in variables and not callable(variables[name])]
        if any(describe(variables[name]) != describe(others.get(name)) for name in names):
            return None
        shown = [_shown(bool(value) if is_a_test else value) for value in (got, needed)]
        values = [(n, describe(variables[n])) for n in names if type(variables[n]) in (int, str, bool)]
        values = [] if isinstance(head, ast.Name) or len(values) > 4 else values
        if shown[0] != shown[1]:
            if (
                code.of(head) == shown[0]
                or isinstance(head, ast.Constant)
                or any("<" in text or len(text) > 50 for text in shown)
            ):
                return None
            facts = {"code": code.quoted(head), "got": shown[0], "needed": shown[1], "values": values}
            return Message(
                "evidence.value", **facts, is_a_test=is_a_test, is_later=values in earlier, is_doubtful=doubt
            )
        earlier.append(values)
    return None


def _shown(value: object) -> str:
    return describe(list(value[:13]) if isinstance(value, range) else value)
