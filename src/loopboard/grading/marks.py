"""What the marker found, before any points are put on it."""

from dataclasses import asdict, dataclass, field
from typing import Any

from loopboard.grading.screens import Board

GRADED, REVIEW, UNMARKED = "graded", "review", "unmarked"


@dataclass
class Loss:
    item: str
    share: float  # of the item's points
    mistake: str
    what: str
    cause: str = ""
    line: int | None = None
    typed: list[str] = field(default_factory=list)
    starting: str = ""  # what luck must give, for those lines to show it
    screen: str = ""
    expected: list[list[str]] = field(default_factory=list)
    actual: list[list[str]] = field(default_factory=list)


@dataclass
class Flag:
    rule: str
    line: int
    what: str


@dataclass
class Findings:
    status: str = GRADED
    reason: str = ""
    line: int | None = None
    screen: str = ""  # for a review: how far the conversation got
    losses: list[Loss] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    crashes_on_letters: bool = False
    style: float = 0  # a suggested share of the style points
    style_why: str = ""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Findings":
        parts: dict[str, Any] = {
            "losses": [Loss(**x) for x in data["losses"]],
            "flags": [Flag(**x) for x in data["flags"]],
        }
        return cls(**data | parts)


def drawn(board: Board, n: int, piece: str) -> list[list[str]]:
    return [[piece * ((r, c) in board) for c in range(n)] for r in range(n)]
