"""What the marker found, before any points or words are put on it."""

from dataclasses import asdict, dataclass, field
from typing import Any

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
    seed_repeats_it: bool = False  # the start is random, and `random.seed` at the top was seen to fix it
    last_meant: int = 0  # any of `typed` after so many only answer a menu or a pause


@dataclass
class Retry:
    """How to ask a changed program for the same thing."""

    lines: list[str]  # that come before the moves
    n: int = 0
    board: list[Cell] = field(default_factory=list)  # where pieces stand at the start
    moves: list[tuple[int, ...]] = field(default_factory=list)


@dataclass
class Proof:
    """A part of an item that was seen to work. Nothing else earns points."""

    item: str
    part: str  # as in the assignment's weights.toml
    times: int = 1  # for a part that comes once for each direction


@dataclass
class Loss:
    item: str
    symptom: Message  # what the player sees go wrong
    mistake: Mistake  # its `why` is there only if the run itself shows the cause
    evidence: Evidence
    degree: str = ""  # for a symptom whose cost comes in degrees
    retry: Retry | None = None


@dataclass
class Unreached:
    """An item, or a part of one, that couldn't be tried."""

    item: str
    behind: str  # the item whose fault is in the way
    why: Message


Finding = Proof | Loss | Unreached


@dataclass
class Flag:
    """A rule that can cost the whole mark."""

    rule: str
    line: int
    what: Message


@dataclass
class Cause:
    """A small change to the program, and what the marker made of the result. It changes no mark."""

    mistake: Mistake
    lines: list[int]  # the student's, that it touches
    change: list[str]  # each line that goes or comes, after "-" or "+"
    mended: "Assessment"


@dataclass
class Assessment:
    status: str = GRADED
    reason: Message | None = None  # why it isn't graded
    line: int | None = None
    mistake: str | None = None  # that reason's id, if it has one
    screen: str = ""  # for a review: how far the conversation got
    proofs: list[Proof] = field(default_factory=list)
    losses: list[Loss] = field(default_factory=list)
    unreached: list[Unreached] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)
    crashes_on_letters: bool = False
    style: float = 0  # a suggested share of the style points
    style_why: Message | None = None
    cause: Cause | None = None
    is_explained: bool = False  # a cause has been looked for
    depends_on_the_machine: bool = False  # so it is never taken as final

    def note(self, finding: Finding) -> None:
        if isinstance(finding, Proof):
            self.proofs.append(finding)
        elif isinstance(finding, Loss):
            self.losses.append(finding)
        else:
            self.unreached.append(finding)

    @property
    def awaits_a_cause(self) -> bool:
        return not self.is_explained and bool(self.losses or self.mistake)

    def to_json(self) -> str:
        return wording.to_json(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Assessment":
        return _revived(wording.from_json(text))


def _revived(stored: dict[str, Any]) -> Assessment:
    for loss in stored["losses"]:
        loss.update(mistake=Mistake(**loss["mistake"]), evidence=Evidence(**loss["evidence"]))
        loss["retry"] = loss["retry"] and Retry(**loss["retry"])
    for name, kind in (("proofs", Proof), ("losses", Loss), ("unreached", Unreached), ("flags", Flag)):
        stored[name] = [kind(**each) for each in stored[name]]
    if cause := stored["cause"]:
        cause.update(mistake=Mistake(**cause["mistake"]), mended=_revived(cause["mended"]))
        stored["cause"] = Cause(**cause)
    return Assessment(**stored)
