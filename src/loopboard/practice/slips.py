"""The slips that beginners make, as edits of right code. Each goes by the checker's name for its mistake."""

from collections.abc import Callable
from dataclasses import dataclass

from loopboard.errors import UserError
from loopboard.wording import Message

_LEVEL = "    "


@dataclass(frozen=True)
class Slip:
    mistake: str | None
    change: Message  # a clause that says how the slipped code differs
    made_in: Callable[[str], str]

    def change_in(self, code: str) -> Message:
        """A swap inside one line quotes the whole line: a piece such as `range(n,` is hard to read."""
        before, after = code.split("\n"), self.made_in(code).split("\n")
        if self.change.key == "slip.swap" and len(before) == len(after):
            changed = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
            if len(changed) == 1:
                right, wrong = (line.strip() for line in changed[0])
                return Message("slip.swap", right=right, wrong=wrong)
        return self.change

    def line_in(self, code: str) -> int:
        """The first that it changes."""
        pairs = list(zip(self.made_in(code).split("\n"), code.split("\n"), strict=False))
        return next((number for number, (one, other) in enumerate(pairs, 1) if one != other), len(pairs))


def swap(mistake: str | None, right: str, wrong: str) -> Slip:
    def edit(code: str) -> str:
        if code.count(right) != 1:
            raise UserError(f"A slip changes `{right}`, which must be in the code exactly once.")
        return code.replace(right, wrong)

    return Slip(mistake, Message("slip.swap", right=right.strip(), wrong=wrong.strip()), edit)


def missing(mistake: str | None, line: str) -> Slip:
    return Slip(mistake, Message("slip.missing", line=line), lambda code: _replaced(code, line, lambda _: []))


def indented(mistake: str | None, line: str, levels: int) -> Slip:
    """Further in; or further out, for a negative number of levels."""

    def edit(code: str) -> str:
        return _replaced(code, line, lambda depth: [(depth + levels, line)])

    return Slip(mistake, Message("slip.indented", line=line, further=levels > 0), edit)


def moved(mistake: str | None, line: str, *, into: str = "", above: str = "") -> Slip:
    """To the top of the block that the line `into` begins, or else to just above the line `above`."""

    def placed(depth: int) -> list[tuple[int, str]]:
        return [(depth, into), (depth + 1, line)] if into else [(depth, line), (depth, above)]

    def edit(code: str) -> str:
        return _replaced(_replaced(code, line, lambda _: []), into or above, placed)

    return Slip(mistake, Message("slip.moved", line=line, into=into, above=above), edit)


def wiped(line: str, otherwise: str, mistake: str = "flag-overwritten") -> Slip:
    """The `if` that ends with this line gains an `else`."""

    def edit(code: str) -> str:
        return _replaced(code, line, lambda depth: [(depth, line), (depth - 1, "else:"), (depth, otherwise)])

    return Slip(mistake, Message("slip.wiped", otherwise=otherwise), edit)


def _replaced(code: str, line: str, new_lines: Callable[[int], list[tuple[int, str]]]) -> str:
    """`new_lines` is told that line's depth, and gives a depth with each line."""
    lines = code.split("\n")
    places = [place for place, text in enumerate(lines) if text.strip() == line]
    if len(places) != 1:
        raise UserError(f"A slip changes the line `{line}`, which must be in the code exactly once.")
    [place] = places
    depth = lines[place].index(line) // len(_LEVEL)
    lines[place : place + 1] = [_LEVEL * its_depth + text for its_depth, text in new_lines(depth)]
    return "\n".join(lines)
