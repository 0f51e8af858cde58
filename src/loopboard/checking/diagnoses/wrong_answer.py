"""Causes of a wrong result that any exercise can have. Each is named only when the runs bear it out."""

import ast
from typing import Any

from loopboard.checking.attempt import TRIAL_BUDGET, Attempt, spread
from loopboard.checking.cases import Case, cells_of
from loopboard.checking.diagnoses import Diagnosis
from loopboard.checking.run import Run
from loopboard.running.values import describe
from loopboard.tutor.mistake import Mistake
from loopboard.tutor.source import parse
from loopboard.wording import Message

_MOST_CONSTANTS = 10


def inverted(attempt: Attempt) -> Diagnosis | None:
    if all(type(run.value) is type(run.expected) is bool and not run.right for run in attempt.runs):
        run = attempt.failures[0]
        return Diagnosis(
            run, Mistake("inverted", Message("wrong-answer.inverted"), attempt.line_that_set(run))
        )
    return None


def wrong_marker(attempt: Attempt) -> Diagnosis | None:
    """The code would be right if the board held other symbols."""
    name = attempt.given_list
    if name is None or name in attempt.exercise.result_names:
        return None
    markers = {cell for run in attempt.sample for cell in cells_of(run.case.given[name])}
    if len(markers) != 2:
        return None
    empty, full = sorted(markers)  # "*" comes before "Q", and False before True
    tests = [n for n in ast.walk(parse(attempt.source)) if isinstance(n, ast.Compare)]
    constants = [n for test in tests for n in ast.walk(test) if isinstance(n, ast.Constant)]
    others = [n for n in constants if type(n.value) in (str, int, bool) and len(str(n.value)) <= 5]
    values = list(dict.fromkeys(n.value for n in sorted(others, key=lambda n: type(n.value) is not str)))
    values = values[:_MOST_CONSTANTS]
    pairs = [(empty, v) for v in values] + [(v, full) for v in values] + [(0, 1)]
    for pair in pairs + [(a, b) for a in values for b in values if type(a) is type(b) is str]:
        swap = dict(zip((empty, full), pair, strict=True))
        if pair != (empty, full) and all(_right_with(attempt, run, name, swap) for run in attempt.sample):
            run = attempt.failures[0]
            real, theirs = [(old, new) for old, new in swap.items() if new != old][-1]
            shown = {"empty": empty, "full": full, "real": real, "theirs": theirs}
            why = Message("wrong-answer.marker", name=name, **{k: describe(v) for k, v in shown.items()})
            lines = [n.lineno for n in others if describe(n.value) == describe(theirs)]
            lines = lines or [read.line for read in attempt.reads(run, name)]
            return Diagnosis(run, Mistake("wrong-marker", why, min(lines, default=None)), is_a_guess=True)
    return None


def _right_with(attempt: Attempt, run: Run, name: str, swap: dict[Any, Any]) -> bool:
    def changed(value: Any) -> Any:
        return [changed(item) for item in value] if type(value) is list else swap.get(value, value)

    case = Case({**run.case.given, name: changed(run.case.given[name])}, run.case.typed)
    return attempt.answer.run(case, run.expected, TRIAL_BUDGET).right


def overwritten_flag(attempt: Attempt) -> Diagnosis | None:
    """A flag that is raised just when it should be, and then lowered again."""
    run = attempt.failures[0]
    if type(run.expected) is not bool:
        return None
    history = _flag_history(attempt, run)
    opposite = spread([other for other in attempt.runs if other.expected != run.expected][:200], 14)
    for i, (name, value, line) in enumerate(history):
        undone = next((at for n, v, at in history[i + 1 :] if n == name and v != value), None)
        if undone is None or (name, value, line) in history[:i] or not opposite:
            continue
        if all((name, value, line) not in _flag_history(attempt, other) for other in opposite):
            why = Message("wrong-answer.flag-undone", name=name, value=value, set_on=line, undone_on=undone)
            return Diagnosis(run, Mistake("flag-overwritten", why, undone))
    return None


def _flag_history(attempt: Attempt, run: Run) -> list[tuple[str, str, int]]:
    replay, history = attempt.replay(run), []
    for position, step in enumerate(replay.trace.steps, 1):
        if step.site and step.site.kind == "statement" and step.site.targets:
            replay.seek(position)
            variables = replay.visible()
            flags = [name for name in step.site.targets if variables.get(name) in ("True", "False")]
            history += [(name, str(variables[name]), step.line) for name in flags]
    return history
