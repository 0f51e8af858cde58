"""What the marker found, before any points or words are put on it."""

from dataclasses import asdict, dataclass, field

from loopboard import wording
from loopboard.drawing import Cell
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

GRADED, REVIEW, UNMARKED = "graded", "review", "unmarked"


@dataclass
class Evidence:
    """How to see a fault for oneself."""

    typed: list[str] = field(default_factory=list)
    screen: str = ""
    empty_at_start: list[Cell] = field(
        default_factory=list
    )  # what luck must give, for those lines to show it
    expected: list[list[str]] = field(default_factory=list)
    actual: list[list[str]] = field(default_factory=list)
    seed: int = 0  # of the run that shows it


@dataclass
class Loss:
    item: str
    symptom: Message  # what the player sees go wrong. The rubric weighs it by its key
    mistake: Mistake  # the likely cause
    evidence: Evidence
    extent: dict[str, int] = field(
        default_factory=dict
    )  # for a symptom that comes in degrees: how much of each


@dataclass
class Flag:
    """A rule that can cost the whole mark."""

    rule: str
    line: int
    what: Message


@dataclass
class Assessment:
    status: str = GRADED
    reason: Message | None = None  # why it isn't graded
    line: int | None = None
    mistake: str | None = None  # that reason's id, if it has one
    screen: str = ""  # for a review: how far the conversation got
    losses: list[Loss] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)
    crashes_on_letters: bool = False
    style: float = 0  # a suggested share of the style points
    style_why: Message | None = None

    def to_json(self) -> str:
        return wording.to_json(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Assessment":
        stored = wording.from_json(text)
        for loss in stored["losses"]:
            loss.update(mistake=Mistake(**loss["mistake"]), evidence=Evidence(**loss["evidence"]))
        stored["losses"] = [Loss(**loss) for loss in stored["losses"]]
        stored["flags"] = [Flag(**flag) for flag in stored["flags"]]
        return cls(**stored)
