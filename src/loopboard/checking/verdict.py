"""What a check concludes, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from loopboard.checking.cases import Case
from loopboard.drawing import Cell, Mark

PASSED, FAILED, NOT_ATTEMPTED, REVIEW = "passed", "failed", "not-attempted", "review"


@dataclass(frozen=True)
class Picture:
    """A board, or else a block of text, under a caption."""

    caption: str
    rows: Sequence[Sequence[str]] = ()
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    row_notes: Mapping[int, str] = field(default_factory=dict)
    flat: bool = False
    text: str = ""


@dataclass(frozen=True)
class Verdict:
    status: str
    headline: str  # one sentence; backticks mark code
    why: str = ""
    mistake: str | None = None
    line: int | None = None
    case: Case | None = None
    pictures: Sequence[Picture] = ()

    @property
    def message(self) -> str:
        return f"{self.headline} {self.why}".strip()

    def as_json(self) -> dict[str, object]:
        case = self.case and {"given": dict(self.case.given), "typed": list(self.case.typed)}
        facts = ("status", "mistake", "message", "line")
        return {name: getattr(self, name) for name in facts} | {"case": case}
