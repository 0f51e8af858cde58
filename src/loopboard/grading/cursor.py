"""What a terminal would show of a program that moves the cursor about, and repaints only what changes."""

import re
from collections.abc import Iterator, Sequence

_JUMP = re.compile(r"\x1b\[(?!1;1[Hf])\d+;\d+[Hf]|\x1b\[\d*[AF]")
_PIECE = re.compile(r"\x1b\[([\d;?]*)([A-Za-z])|(.)", re.DOTALL)
_EDGE = 200


def screens(outputs: Sequence[str]) -> list[str]:
    """The screen after each output; or nothing, for a program that just prints line after line."""
    return list(_screens(outputs)) if any("\x1b" in text and _JUMP.search(text) for text in outputs) else []


def _screens(outputs: Sequence[str]) -> Iterator[str]:
    rows: dict[int, dict[int, str]] = {}
    row, col, colour = 0, 0, ""
    for output in outputs:
        for match in _PIECE.finditer(output):
            numbers, command, letter = match.groups()
            first, second, *_ = [
                min(int(n[:4]), _EDGE) if n.isdigit() else 0 for n in f"{numbers};".split(";")
            ]
            if letter in ("\n", "\r"):
                row, col = row + (letter == "\n"), 0
            elif letter:
                rows.setdefault(row, {})[min(col, _EDGE)], colour, col = colour + letter, "", col + 1
            elif command == "m":
                colour += match[0]
            elif command in "Hf":
                row, col = max(first - 1, 0), max(second - 1, 0)
            elif command in "ABF":
                row = max(0, row + (first or 1) * (1 if command == "B" else -1))
                col *= command != "F"
            elif command in "CDG":
                col = max(
                    0, first - 1 if command == "G" else col + (first or 1) * (1 if command == "C" else -1)
                )
            elif command in "JK":
                rows[row] = {at: text for at, text in rows.get(row, {}).items() if at < col and not first}
                if command == "J":
                    rows = {at: cells for at, cells in rows.items() if at <= row and not first}
        lines = (
            rows.get(at, {}) for at in range(max(0, max(rows, default=0) - 79), max(rows, default=0) + 1)
        )
        yield "\n".join(
            "".join(cells.get(at, " ") for at in range(max(cells, default=-1) + 1)) for cells in lines
        )
        row, col = row + 1, 0  # the player's Enter
