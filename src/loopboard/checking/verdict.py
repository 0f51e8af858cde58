"""What a check concludes, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from loopboard.checking.cases import Case
from loopboard.drawing import Cell, Highlight, board_html
from loopboard.tutor.mend import Mend

PASSED, FAILED, NOT_ATTEMPTED, REVIEW = "passed", "failed", "not-attempted", "review"


@dataclass(frozen=True)
class Picture:
    """A board, or else a block of text, under a caption."""

    caption: str
    rows: Sequence[Sequence[str]] = ()
    highlights: Mapping[Cell, Highlight] = field(default_factory=dict)
    row_notes: Mapping[int, str] = field(default_factory=dict)
    flat: bool = False
    text: str = ""
    greys: bool = False  # its numbers are grey levels

    def board_html(self) -> Markup:
        return board_html(
            self.rows,
            self.highlights,
            caption=self.caption,
            row_labels=not self.flat,
            row_notes=self.row_notes,
            greys=self.greys,
        )


@dataclass(frozen=True)
class Verdict:
    status: str
    headline: str  # one sentence; backticks mark code
    why: str = ""
    mistake: str | None = None
    line: int | None = None
    case: Case | None = None
    pictures: Sequence[Picture] = ()
    mend: Mend | None = None
    shows_name: bool = True

    @property
    def message(self) -> str:
        return f"{self.headline} {self.why}".strip()

    def as_json(self) -> dict[str, object]:
        case = self.case and {"given": dict(self.case.given), "typed": list(self.case.typed)}
        facts = ("status", "mistake", "message", "line")
        mend = self.mend and {"source": self.mend.source, "lines": self.mend.lines}
        return {name: getattr(self, name) for name in facts} | {"case": case, "mend": mend}
