"""Causes that any exercise can have. Each is named only when the answer's behaviour bears it out."""

import ast
from collections.abc import Iterator
from functools import cache
from typing import Any

from loopboard.checking import repairs
from loopboard.checking.attempt import MISSING, Answer, Attempt, Finding, Run, spread, stored_results
from loopboard.checking.cases import Case, is_grid
from loopboard.checking.exercise import Exercise, Wrong
from loopboard.running.values import describe

_MOST_CONSTANTS = 10


def listed_wrong_answer(attempt: Attempt) -> Finding | None:
    exercise = attempt.exercise
    if len(attempt.runs) > 1 and len({describe(run.value) for run in attempt.runs}) == 1:
        return None  # countless mistakes give the same answer every time
    for wrong in exercise.wrong:
        if wrong.why and all(_alike(exercise, run, wrong) for run in attempt.probes):
            repair = repairs.find_repair(attempt)
            if repair and repair.mistake != wrong.mistake and not _is_itself(attempt, wrong):
                return repair  # shown on their own code, so the surer of the two
            return Finding(attempt.failures[0], wrong.mistake, wrong.why, repair.line if repair else None)
    return None


def _is_itself(attempt: Attempt, wrong: Wrong) -> bool:
    return repairs.is_same_code(attempt.source, wrong.source(attempt.exercise.solution))


@cache
def _model(exercise: Exercise, wrong: Wrong) -> Answer:
    return Answer(exercise, wrong.source(exercise.solution))


def _alike(exercise: Exercise, run: Run, wrong: Wrong) -> bool:
    if wrong._results:
        value = stored_results(wrong._results)[exercise.all_cases.index(run.case)]
        right = value is not MISSING and exercise.accepts(value, run.expected)
    else:
        model = _model(exercise, wrong).run(run.case, run.expected)
        value, right = model.value, model.right
    if value is MISSING or run.value is MISSING:
        return value is run.value
    return right == run.right and exercise.accepts(run.value, value)


def inverted(attempt: Attempt) -> Finding | None:
    if all(type(run.value) is type(run.expected) is bool and not run.right for run in attempt.runs):
        run = attempt.failures[0]
        why = "Every answer is the opposite of the right one, so `True` and `False` have changed places."
        return Finding(run, "inverted", why, attempt.line_that_set(run))
    return None


def wrong_marker(attempt: Attempt) -> Finding | None:
    """The code would be right if the board held other symbols."""
    name = next((n for n, value in attempt.runs[0].case.given.items() if type(value) is list), None)
    if name is None or name in attempt.exercise.result_names:
        return None
    markers = {cell for run in attempt.probes for cell in _cells(run.case.given[name])}
    if len(markers) != 2:
        return None
    empty, full = sorted(markers)  # "*" comes before "Q", and False before True
    constants = [n for n in ast.walk(repairs.parse(attempt.source)) if isinstance(n, ast.Constant)]
    others = [n for n in constants if type(n.value) in (str, int, bool) and len(str(n.value)) <= 5]
    values = list(dict.fromkeys(n.value for n in sorted(others, key=lambda n: type(n.value) is not str)))
    values = values[:_MOST_CONSTANTS]
    pairs = [(empty, v) for v in values] + [(v, full) for v in values] + [(0, 1)]
    for pair in pairs + [(a, b) for a in values for b in values if type(a) is type(b) is str]:
        swap = dict(zip((empty, full), pair, strict=True))
        if pair != (empty, full) and all(_right_with(attempt, run, name, swap) for run in attempt.probes):
            run = attempt.failures[0]
            holds = (
                f"`{name}` holds `{describe(full)}` for a piece and `{describe(empty)}` for an empty square"
            )
            used = [
                f"`{describe(new)}` in place of `{describe(old)}`" for old, new in swap.items() if new != old
            ]
            lines = [n.lineno for n in others if type(n.value) is str and n.value in set(pair) - markers]
            lines = lines or [line for line, _ in attempt.reads(run, name)]
            return Finding(
                run, "wrong-marker", f"{holds}. Your code expects {used[-1]}.", min(lines, default=None)
            )
    return None


def _cells(value: Any) -> Iterator[Any]:
    for row in value if is_grid(value) else [value]:
        yield from (cell for cell in row if type(cell) in (str, bool))


def _right_with(attempt: Attempt, run: Run, name: str, swap: dict[Any, Any]) -> bool:
    def changed(value: Any) -> Any:
        return [changed(item) for item in value] if type(value) is list else swap.get(value, value)

    case = Case({**run.case.given, name: changed(run.case.given[name])}, run.case.typed)
    return attempt.answer.run(case, run.expected, repairs.BUDGET).right


def overwritten_flag(attempt: Attempt) -> Finding | None:
    """A flag that is raised just when it should be, and then lowered again."""
    run = attempt.failures[0]
    if type(run.expected) is not bool:
        return None
    history = _flag_history(attempt, run)
    opposite = [other for other in attempt.runs if other.expected != run.expected]
    for i, (name, value, line) in enumerate(history):
        undone = next((at for n, v, at in history[i + 1 :] if n == name and v != value), None)
        if undone is None or (name, value, line) in history[:i] or not opposite:
            continue
        if all(
            (name, value, line) not in _flag_history(attempt, other) for other in spread(opposite[:200], 14)
        ):
            why = f"Line {line} rightly set `{name}` to `{value}`, but then line {undone} set it back."
            return Finding(
                run,
                "flag-overwritten",
                f"{why} Set a flag once at the start, then change it one way only.",
                undone,
            )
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


def board_shape(attempt: Attempt) -> Finding | None:
    """For exercises whose result is a board."""
    if attempt.exercise.any_order:
        return None  # a list of squares or moves is not a board
    runs = [run for run in attempt.failures if is_grid(run.expected) and type(run.value) is list]
    for run in runs:
        rows = run.value
        if is_grid(rows) and len(set(map(id, rows))) < len(rows):
            why = (
                "It holds the very same list more than once, so a piece "
                "put in one row would show in the others."
            )
            return Finding(
                run, "aliased-rows", f"{why} Make a new list for each row.", attempt.line_that_set(run)
            )
        if any(type(cell) is str and len(cell) > 1 and len(set(cell)) == 1 for cell in _cells(rows)):
            why = "A row is one string, whose squares can't be changed. Each row must be a list of squares."
            return Finding(run, "strings-for-rows", why, attempt.line_that_set(run))
    wide = next((run for run in runs if len(run.value) > 1 and all(type(x) is str for x in run.value)), None)
    if wide and not any(is_grid(run.value) for run in runs):
        return Finding(
            wide, "flat-list", "It is one flat list. A board is a list of rows, each a list itself."
        )
    return _wrong_size(attempt, runs[0]) if runs and len(runs) == len(attempt.failures) else None


def _wrong_size(attempt: Attempt, run: Run) -> Finding | None:
    full = [other for other in attempt.runs if is_grid(other.value) and is_grid(other.expected)]
    if any(len(set(map(len, other.value))) > 1 for other in full) or not full:
        return None
    pairs = [((len(r.value), len(r.value[0])), (len(r.expected), len(r.expected[0]))) for r in full]
    gaps = {(made[0] - wanted[0], made[1] - wanted[1]) for made, wanted in pairs}
    if gaps == {(0, 0)}:
        made, wanted = (
            {describe(c) for r in full for row in getattr(r, side) for c in row}
            for side in ("value", "expected")
        )
        if len(made) == len(wanted) == 1:
            return Finding(
                run, "wrong-marker", f"Its size is right, but each square should be `{wanted.pop()}`."
            )
        return None
    if len(gaps) == 1 and max(map(abs, gap := gaps.pop())) == 1:
        what = [
            f"one {noun} too {'many' if g > 0 else 'few'}"
            for noun, g in zip(("row", "column"), gap, strict=True)
            if g
        ]
        repair = repairs.find_repair(attempt)
        why = f"It always has {' and '.join(what)}. {repair.why if repair else ''}".strip()
        return Finding(run, "off-by-one", why, repair.line if repair else None)
    if all(set(made) <= set(wanted) for made, wanted in pairs):
        why = (
            "Rows and columns are mixed up. The outer list has one item for each row; "
            "a row has one for each column."
        )
        return Finding(run, "swapped-row-col", why)
    if any(
        len({made[i] for made, _ in pairs}) == 1 < len({wanted[i] for _, wanted in pairs})
        and pairs[0][0][i] > 1
        for i in (0, 1)
    ):
        return Finding(run, "fixed-size", "Its size doesn't follow the numbers that you were given.")
    return None
