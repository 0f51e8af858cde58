"""A case in words and in pictures."""

from collections.abc import Mapping
from typing import Any

from loopboard.checking.attempt import Attempt
from loopboard.checking.cases import Case, is_grid
from loopboard.checking.exercise import PRINTED, Exercise, same
from loopboard.checking.run import MISSING, Run
from loopboard.checking.verdict import Picture
from loopboard.drawing import BLUE, RED, Cell, Highlight, is_picture, short_number
from loopboard.phrases import listed
from loopboard.running.values import describe

_LOOKED = Highlight(BLUE.format(0.25), tag="seen", meanings=("your code looked here",))
_OFF_BOARD = Highlight(
    RED.format(0.3), f"3px dashed {RED.format(1)}", meanings=("your code tried to look here",)
)
_DIFFERS = Highlight(RED.format(0.2), f"3px solid {RED.format(1)}", "differs", ("differs",))
_MOST_DRAWN = 24


def setting(case: Case) -> str:
    """`With n = 4`, to open a sentence; empty if the case has nothing to tell."""
    plain = [f"`{name} = {describe(value)}`" for name, value in case.given.items() if type(value) is not list]
    drawn = [f"the `{name}` below" for name, value in case.given.items() if type(value) is list]
    typed = ", then ".join(f"`{line}`" if line.strip() else "an empty line" for line in case.typed)
    parts = [*plain, *drawn]
    if typed:
        parts.append(f"{typed} typed")
    return f"With {listed(parts)}, " if parts else ""


def goal(exercise: Exercise, expected: Any) -> str:
    if exercise.result == PRINTED:
        return "your code should print what is shown"
    if exercise.any_order:
        subject = (
            f"`{exercise.result_names[0]}`" if exercise.result_names else f"`{exercise.function}`'s result"
        )
        return f"{subject} should hold {listed([f'`{describe(item)}`' for item in expected]) or 'nothing'}"
    if not exercise.result_names:
        wanted = "the board shown" if is_grid(expected) else f"`{describe(expected)}`"
        return f"`{exercise.function}` should return {wanted}"
    if len(exercise.result_names) > 1:
        pairs = zip(exercise.result_names, expected, strict=True)
        return listed([_should_be(name, value) for name, value in pairs])
    return _should_be(exercise.result_names[0], expected)


def _should_be(name: str, value: Any) -> str:
    return f"`{name}` should end up as shown" if is_grid(value) else f"`{name}` should be `{describe(value)}`"


def sentence(opening: str, rest: str) -> str:
    return f"{opening}{rest}." if opening else f"{rest[0].upper()}{rest[1:]}."


def headline(exercise: Exercise, run: Run) -> str:
    subject = f"`{exercise.result_names[0]}`" if len(exercise.result_names) == 1 else "its result"
    if run.error:
        ends = {"endless": "never finishes", "out-of-input": "waits for a line that never comes"}
        fault = f"your code {ends.get(run.error.kind, 'stops with an error')}"
    elif run.unset:
        fault = f"your code never sets {listed([f'`{name}`' for name in run.unset])}"
    elif run.value is MISSING:
        fault = (
            f"{subject} ends up with no value" if exercise.result_names else "your function returns nothing"
        )
    elif run.altered:
        fault = f"your code changes `{next(iter(run.altered))}`, which it was only meant to read"
    elif special := exercise.headline(run):
        return special
    elif exercise.result == PRINTED:
        fault = _printed_difference(run.value, run.expected)
    elif exercise.any_order and type(run.value) is list:
        fault = _item_difference(run.value, run.expected)
    elif is_grid(run.expected) and not exercise.any_order:
        fault = f"{subject} doesn't end up as it should"
    elif exercise.accepts(run.value, run.expected):
        fault = "your code stops asking too soon"
    elif len(exercise.result_names) > 1:
        results = zip(exercise.result_names, run.value, run.expected, strict=True)
        fault = "; ".join(_differs(*result) for result in results if not same(*result[1:]))
    else:
        fault = f"{goal(exercise, run.expected)}, but your code gives `{describe(run.value)}`"
    return sentence(setting(run.case), fault)


def _item_difference(items: list[Any], expected: list[Any]) -> str:
    for item in items:
        if not any(same(item, wanted) for wanted in expected):
            return f"your list holds `{describe(item)}`, which shouldn't be there"
    for wanted in expected:
        if not any(same(item, wanted) for item in items):
            return f"your list is missing `{describe(wanted)}`"
    return "your list holds the same item more than once"


def _differs(name: str, value: Any, expected: Any) -> str:
    if is_grid(expected):
        return _should_be(name, expected)
    return f"{_should_be(name, expected)}, not `{describe(value)}`"


def _board_among(exercise: Exercise, results: Any, expected: Any) -> Any:
    """Of several results, the one that is meant to be a board."""
    if len(exercise.result_names) <= 1:
        return results
    return next((value for value, wanted in zip(results, expected, strict=True) if is_grid(wanted)), None)


def _printed_difference(printed: str, expected: str) -> str:
    theirs, ours = ([line.strip() for line in text.rstrip().splitlines()] for text in (printed, expected))
    if not theirs:
        return "your code prints nothing"
    for number, (got, wanted) in enumerate(zip(theirs, ours, strict=False), 1):
        if got.split() != wanted.split():
            shown = f"`{got[:60].replace('`', chr(39))}`" if got else "empty"
            return f"printed line {number} should be `{wanted}`, but yours is {shown}"
    return f"your code prints too {'many' if len(theirs) > len(ours) else 'few'} lines"


def picture(
    caption: str, value: Any, highlights: Mapping[Cell, Highlight] | None = None, name: str = ""
) -> Picture:
    """`name` is the variable's, where the caption doesn't hold it."""
    if type(value) is not list or not value:
        return Picture(caption, text=describe(value))
    rows = value[:_MOST_DRAWN] if is_grid(value) else [value]
    cells = [[_cell_text(cell) for cell in row[:_MOST_DRAWN]] for row in rows]
    firsts = [next(i for i, other in enumerate(rows) if other is row) for row in rows]
    notes = {r: f"⇄ the same list as row {first}" for r, first in enumerate(firsts) if first != r}
    greys = is_grid(value) and is_picture(name or caption)
    return Picture(caption, cells, highlights or {}, notes, flat=not is_grid(value), greys=greys)


def _cell_text(cell: object) -> str:
    return cell if type(cell) is str and len(cell) < 13 else short_number(describe(cell))


def _differing_numbers(board: Any, wanted: Any) -> dict[Cell, Highlight]:
    """One wrong number is hard to spot. In a board of another shape, no square has a partner."""
    if not is_grid(board) or list(map(len, board)) != list(map(len, wanted)):
        return {}
    return {
        (r, c): _DIFFERS
        for r, row in enumerate(wanted[:_MOST_DRAWN])
        for c, number in enumerate(row[:_MOST_DRAWN])
        if type(number) in (int, float) and not same(board[r][c], number)
    }


def given_pictures(
    exercise: Exercise, case: Case, seen: Mapping[str, dict[Cell, Highlight]]
) -> list[Picture]:
    pictures = []
    for name, value in case.given.items():
        if type(value) is list:
            highlights = dict(seen.get(name, {}))
            for cell, highlight in exercise.highlights(case).items() if is_grid(value) else ():
                highlights[cell] = highlight.over(highlights[cell]) if cell in highlights else highlight
            pictures.append(picture(name, value, highlights))
    return pictures


def expected_pictures(exercise: Exercise, expected: Any) -> list[Picture]:
    if exercise.result == PRINTED:
        return [Picture("should print", text=expected.rstrip() or "(nothing)")]
    board = _board_among(exercise, expected, expected)
    if not is_grid(board) or exercise.any_order:
        return []
    return [picture("should be", board, name=" ".join(exercise.result_names))]


def failure_pictures(attempt: Attempt, run: Run) -> list[Picture]:
    exercise, trace = attempt.exercise, attempt.trace(run)
    seen = {
        name: {read.cell: _LOOKED for read in attempt.reads(run, name) if read.cell}
        for name in run.case.given
    }
    miss = trace.error.miss.access if trace.error and trace.error.miss else None
    for name in seen:
        if miss and miss.grid == attempt.learners_name(name):
            seen[name][miss.row or 0, miss.col or 0] = _OFF_BOARD
    pictures = given_pictures(exercise, run.case, seen)
    pictures += [picture(f"{name} afterwards", value) for name, value in run.altered.items()]
    wanted = [] if run.error or run.value is MISSING else expected_pictures(exercise, run.expected)
    if wanted and exercise.result == PRINTED:
        return [*pictures, *wanted, Picture("yours prints", text=run.value[:600].rstrip() or "(nothing)")]
    if not wanted:
        return pictures
    theirs, ours = (_board_among(exercise, results, run.expected) for results in (run.value, run.expected))
    yours = picture("yours", theirs, _differing_numbers(theirs, ours), " ".join(exercise.result_names))
    return [*pictures, *wanted, yours]
