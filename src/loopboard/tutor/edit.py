"""One small change to a piece of source. It splices text, so comments and layout survive."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Splice(NamedTuple):
    start: int
    end: int
    text: str
    moved_from: int | None = None  # where these lines stood, if they are the learner's own


class Edit(NamedTuple):
    kind: str  # its sentence under [mend] in words.toml
    cost: float  # 1 for the commonest slips, and more for rarer ones
    line: int
    splices: tuple[Splice, ...]
    facts: Mapping[str, Any]  # one whose name ends in "line" is a line's number

    def applied_to(self, text: str) -> str:
        for splice in sorted(self.splices, reverse=True, key=lambda splice: splice[:2]):
            text = text[: splice.start] + splice.text + text[splice.end :]
        return text

    def old_offset(self, offset: int) -> tuple[int, bool]:
        """Where a character of the edited text stood before, and whether this edit wrote it."""
        shift = 0
        for splice in sorted(self.splices, key=lambda splice: splice[:2]):
            inside = offset - splice.start - shift
            if inside < 0:
                break
            if inside < len(splice.text):
                return splice.start, True
            shift += len(splice.text) - (splice.end - splice.start)
        return offset - shift, False

    def old_line(self, before: str, line: int) -> int:
        """The line of `before` that became this one. A new line counts as the one that it pushed down."""
        offset = sum(len(text) + 1 for text in self.applied_to(before).split("\n")[: line - 1])
        shift = 0
        for splice in sorted(self.splices, key=lambda splice: splice[:2]):
            inside = offset - splice.start - shift
            if splice.moved_from is not None and 0 <= inside < len(splice.text):
                return before.count("\n", 0, splice.moved_from) + splice.text.count("\n", 0, inside) + 1
            shift += len(splice.text) - (splice.end - splice.start)
        return before.count("\n", 0, self.old_offset(offset)[0]) + 1
