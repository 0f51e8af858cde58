"""How the rules say that a board looks, and whether it is won."""

import copy
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from loopboard.drawing import Cell, ink_on
from loopboard.gridgame.calling import FAILED, Outcome
from loopboard.gridgame.rules import Rules
from loopboard.running.values import describe
from loopboard.wording import Message

COLOURS = {
    "red": "#d32f2f",
    "orange": "#fb8c00",
    "yellow": "#ffd54f",
    "gold": "#f2a900",
    "green": "#2e7d32",
    "blue": "#1565c0",
    "purple": "#7b1fa2",
    "pink": "#f8a5c2",
    "brown": "#795548",
    "grey": "#bdbdbd",
    "black": "#000000",
    "white": "#ffffff",
}
_MOST_SPOKEN = 80


class Square(NamedTuple):
    text: str
    spoken: str
    fill: str = ""
    ink: str = ""


@dataclass
class Appearance:
    squares: dict[Cell, Square] = field(default_factory=dict)
    is_won: bool = False
    printed: str = ""
    trouble: Message | None = None  # the first thing that went wrong


def failure(name: str, outcome: Outcome, rules: Rules, cell: Cell | None = None) -> Message:
    if outcome.in_stand_in:
        return Message("grid.as-it-is", why=outcome.why)
    file = rules.file.path.name if rules.file else ""
    return Message("grid.failed", name=name, cell=cell, file=file, why=outcome.why)


def appearance_of(board: list[list[Any]], rules: Rules) -> Appearance:
    cells = [(row, col) for row, line in enumerate(board) for col in range(len(line))]
    found = Appearance()

    def ask(name: str, about: list[Any], usual: Any = None) -> list[Any]:
        function = rules.function(name) or usual
        if function is None:
            return [None] * len(about)
        own = copy.deepcopy(board)  # looking must not change the board
        outcome = rules.call(function, [(own, *cell) for cell in about])
        found.printed += outcome.printed
        if outcome.why and not found.trouble:
            cell = next(
                (at for at, result in zip(about, outcome.results, strict=True) if result is FAILED), None
            )
            found.trouble = failure(name, outcome, rules, cell)
        return outcome.results

    labels = ask("label", cells, lambda board, row, col: str(board[row][col]))
    for cell, label, shade, spoken in zip(
        cells, labels, ask("shade", cells), ask("spoken", cells), strict=True
    ):
        paint = _paint(shade)
        if paint is None and not found.trouble:
            found.trouble = Message("grid.bad-shade", value=describe(shade), cell=cell, names=list(COLOURS))
        fill, ink, colour = paint or ("", "", "")
        text = _text(label)
        usual = ", ".join(filter(None, [text, colour])) or "empty"
        found.squares[cell] = Square(text, usual if spoken in (None, FAILED) else _text(spoken), fill, ink)

    (won,) = ask("is_won", [()])
    if won is not None and won is not FAILED:
        if isinstance(won, int) and won in (True, False):
            found.is_won = bool(won)
        elif not found.trouble:
            found.trouble = Message("grid.bad-is-won", value=describe(won))
    return found


def _text(label: object) -> str:
    if label is FAILED:
        return "?"
    if label is None:
        return ""
    return " ".join((label if isinstance(label, str) else describe(label))[:_MOST_SPOKEN].split())


def _paint(shade: object) -> tuple[str, str, str] | None:
    """Its fill, its ink and what to call it; or None if it isn't a shade."""
    if isinstance(shade, str) and shade:
        name = shade.strip().lower().replace("gray", "grey")
        fill = re.sub(r"^#(\w)(\w)(\w)$", r"#\1\1\2\2\3\3", COLOURS.get(name, name))
        if not re.fullmatch("#[0-9a-f]{6}", fill):
            return None
        return fill, ink_on(fill), name if name in COLOURS else "shaded"
    if shade is None or shade is FAILED or (isinstance(shade, int | float | str) and not shade):
        return "", "", ""
    if not isinstance(shade, int | float) or not 0 < shade <= 1:
        return None
    # From cream to gold. Dark ink reads well on all of them, in either theme.
    ends = zip(bytes.fromhex("fff8e1"), bytes.fromhex(COLOURS["gold"][1:]), strict=True)
    fill = "#" + bytes(round(pale + (full - pale) * shade) for pale, full in ends).hex()
    return fill, ink_on(fill), "shaded" if shade == 1 else f"{shade:.0%} shaded"
