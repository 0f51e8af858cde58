"""What a terminal would show of a program that moves the cursor about, and repaints only what changes.

pyte does this job in full, but it makes marking such a program about twice as slow.
"""

import re
from collections.abc import Sequence

_JUMP = re.compile(r"\x1b\[(?!1;1[Hf])\d+;\d+[Hf]|\x1b\[\d*[AF]")
_CODE_OR_LETTER = re.compile(r"\x1b\[([\d;?]*)([A-Za-z])|(.)", re.DOTALL)
_EDGE = 200
_HEIGHT = 80


def screens(outputs: Sequence[str]) -> list[str]:
    """The screen after each output; or nothing, for a program that just prints line after line."""
    if not any("\x1b" in text and _JUMP.search(text) for text in outputs):
        return []
    screen, shown = _Screen(), []
    for output in outputs:
        screen.write(output)
        shown.append(screen.text())
        screen.write("\n")  # the player's Enter
    return shown


class _Screen:
    def __init__(self) -> None:
        self._rows: dict[int, dict[int, str]] = {}
        self._row = self._col = 0
        self._colour = ""  # codes that go in front of the next letter

    def write(self, output: str) -> None:
        for match in _CODE_OR_LETTER.finditer(output):
            numbers, command, letter = match.groups()
            if letter == "\n":
                self._row, self._col = self._row + 1, 0
            elif letter == "\r":
                self._col = 0
            elif letter:
                self._rows.setdefault(self._row, {})[min(self._col, _EDGE)] = self._colour + letter
                self._colour, self._col = "", self._col + 1
            elif command == "m":
                self._colour += match[0]
            else:
                first, second, *_ = map(_number, f"{numbers};".split(";"))
                self._obey(command, first, second)

    def text(self) -> str:
        bottom = max(self._rows, default=0)
        lines = [self._rows.get(row, {}) for row in range(max(0, bottom + 1 - _HEIGHT), bottom + 1)]
        return "\n".join(
            "".join(line.get(col, " ") for col in range(max(line, default=-1) + 1)) for line in lines
        )

    def _obey(self, command: str, first: int, second: int) -> None:
        row, col, distance = self._row, self._col, first or 1
        places = {
            "H": (first - 1, second - 1),
            "f": (first - 1, second - 1),
            "A": (row - distance, col),
            "B": (row + distance, col),
            "C": (row, col + distance),
            "D": (row, col - distance),
            "F": (row - distance, 0),
            "G": (row, first - 1),
        }
        if command in places:
            self._row, self._col = (max(0, number) for number in places[command])
        if command in "JK":  # erase from the cursor on; with a number, the whole line or screen
            self._rows[row] = {
                at: text for at, text in self._rows.get(row, {}).items() if at < col and not first
            }
        if command == "J":
            self._rows = {at: line for at, line in self._rows.items() if at <= row and not first}


def _number(text: str) -> int:
    return min(int(text[:4]), _EDGE) if text.isdigit() else 0
