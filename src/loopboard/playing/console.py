"""What a program printed, and what was typed, as the lines of a terminal."""

import re
from collections.abc import Sequence
from typing import NamedTuple

MOST_LINES = 120  # of earlier turns
MOST_NEW_LINES = 400
_MOST_LETTERS = 20_000

_CODE = re.compile(r"(\x1b\[[\d;?]*[A-Za-z]|\x1bc|\x1b\][^\x07]*\x07|\r(?!\n)|\x0c)")
_CLEAR = re.compile(r"\x1b\[[23]J|\x1b\[(?:[01]?;[01]?)?H\x1b\[0?J|\x1bc|\x0c")
_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")


class Piece(NamedTuple):
    text: str
    looks: tuple[str, ...] = ()  # "typed", or such as "bold", "red" and "on-blue"


class Console(NamedTuple):
    earlier: list[Piece]  # up to the last line that was typed
    latest: list[Piece]  # what the program made of that line
    is_cut: bool  # the first lines aren't shown


def console_of(output: str, typed: Sequence[tuple[int, str]]) -> Console:
    """`typed` has each line, and how much was printed before it."""
    turn = typed[-1][0] if typed else 0
    start = _start_of_last_lines(output, turn, len(output), MOST_NEW_LINES)
    if start == turn:
        start = _start_of_last_lines(output, 0, turn, MOST_LINES)
    clears = [match.end() for match in _CLEAR.finditer(output, start)]
    at = clears[-1] if clears else start
    pen, earlier = _Pen(), []
    for position, line in typed:
        if position >= at:
            earlier += [*pen.write(output[at:position]), Piece(_visible(line), ("typed",)), Piece("\n")]
            at = position
    return Console(earlier, pen.write(output[at:]), start > 0 and not clears)


def pieces_of(text: str) -> list[Piece]:
    return _Pen().write(text[:_MOST_LETTERS])


def _start_of_last_lines(output: str, first: int, end: int, lines: int) -> int:
    first = max(first, end - _MOST_LETTERS)
    before, *rest = output[first:end].rsplit("\n", lines)
    return first + len(before) + 1 if len(rest) == lines else first


def _visible(text: str) -> str:
    return _UNSEEN.sub("", text.replace("\x03", "^C"))


class _Pen:
    """Follows colours. A jump of the cursor to another row only starts a new line."""

    def __init__(self) -> None:
        self._looks: dict[str, str] = {}

    def write(self, output: str) -> list[Piece]:
        pieces: list[Piece] = []
        for place, part in enumerate(_CODE.split(output)):
            if place % 2 == 0:
                pieces += [Piece(_visible(part), tuple(self._looks.values()))] if part else []
            elif part == "\r":
                _rub_out_line(pieces)
            elif part[-1] == "m":
                self._change_looks([int(n[:3] or 0) for n in part[2:-1].replace("?", "").split(";")])
            elif part[-1] in "Hf" and pieces and not pieces[-1].text.endswith("\n"):
                pieces.append(Piece("\n"))
        return pieces

    def _change_looks(self, numbers: list[int]) -> None:
        for number in numbers:
            tens, units = divmod(number, 10)
            if number in (38, 48):  # the rest name one of 256 colours, or of millions
                return
            if number == 0:
                self._looks.clear()
            elif number in (1, 22):
                self._looks["weight"] = "bold" if number == 1 else "plain"
            elif tens in (3, 9):
                self._looks["ink"] = _COLOURS[units] if units < 8 else "plain"
            elif tens in (4, 10):
                self._looks["paper"] = f"on-{_COLOURS[units]}" if units < 8 else "plain"


def _rub_out_line(pieces: list[Piece]) -> None:
    while pieces and "\n" not in pieces[-1].text:
        pieces.pop()
    if pieces:
        text = pieces[-1].text
        pieces[-1] = pieces[-1]._replace(text=text[: text.rindex("\n") + 1])
