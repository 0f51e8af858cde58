"""The smallest change that was found to make a piece of code right."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple


class Slip(NamedTuple):
    kind: str  # its sentence under [mend] in words.toml
    line: int
    facts: Mapping[str, Any]
    is_doubtful: bool = False  # the change works, but may only make up for some other slip


@dataclass(frozen=True)
class Mend:
    original: str
    source: str  # the whole mended code
    slips: tuple[Slip, ...]  # one for each place, from the top
    new_line: int | None = None  # where the first slip's line is in `source`
    rival_line: int | None = None  # another line where one change, about as small, works instead

    @property
    def lines(self) -> list[int]:
        """The learner's lines that it touches. A missing line counts as the one that it is told at."""
        touched = {slip.line for slip in self.slips}
        for sign, line, _ in self.differences():
            if sign == "-":
                touched.add(line)
        return sorted(touched)

    def differences(self) -> list[tuple[str, int, str]]:
        """Each line as " ", "-" or "+", its number in the original or 0, and its text."""
        old, new = self.original.rstrip().split("\n"), self.source.rstrip().split("\n")
        rows = []
        for change, start, end, new_start, new_end in difflib.SequenceMatcher(
            None, old, new, False
        ).get_opcodes():
            rows += [(" " if change == "equal" else "-", n + 1, old[n]) for n in range(start, end)]
            if change != "equal":
                rows += [("+", 0, line) for line in new[new_start:new_end]]
        return rows
