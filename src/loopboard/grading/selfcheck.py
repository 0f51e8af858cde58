"""An assignment as something that a learner can check, with the marker that their instructor uses."""

from dataclasses import dataclass
from pathlib import Path

from loopboard.checking.exercise import Task
from loopboard.checking.repairs import is_same_code
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, REVIEW, Verdict
from loopboard.grading import marks
from loopboard.grading.marker import mark
from loopboard.grading.marks import Findings
from loopboard.grading.rubric import Rubric


@dataclass(eq=False, kw_only=True)
class Assignment(Task):
    rubric: Rubric
    folder: Path

    @classmethod
    def load(cls, folder: Path) -> "Assignment":
        rubric = Rubric.load(folder)
        return cls(rubric.name, f"Your {rubric.title} program", rubric=rubric, folder=folder)

    def text_of(self, name: str) -> str:
        """Empty for a solution that was left out of this copy."""
        path = self.folder / name
        return path.read_text(encoding="utf-8") if path.exists() else ""

    def check(self, source: str, modules: dict[str, str]) -> tuple[Verdict, Findings]:
        if is_same_code(source, self.text_of("starter.py")) or is_same_code(source, ""):
            invitation = "Not attempted yet. Work on your program, save it, and check it again."
            return Verdict(NOT_ATTEMPTED, invitation), Findings(marks.UNMARKED)
        findings = mark(self.rubric.probes, source, modules)
        return self._verdict(findings), findings

    def _verdict(self, findings: Findings) -> Verdict:
        if findings.status == marks.UNMARKED:
            mistake = "syntax-error" if "syntax error" in findings.reason else None
            return Verdict(FAILED, findings.reason, "", mistake, findings.line)
        if findings.status == marks.REVIEW:
            headline = "No mark yet: the marker couldn't play a game with your program."
            advice = (
                "That is normal while it is unfinished. If it works when you play it, ask your instructor."
            )
            return Verdict(REVIEW, headline, f"{findings.reason} {advice}", line=findings.line)
        score = f"{self.rubric.score(findings)} of {self.rubric.automatic_points} points, before style"
        if findings.flags:
            flag = findings.flags[0]
            headline = f"{score}. But line {flag.line} can cost the whole mark."
            return Verdict(FAILED, headline, flag.what, flag.rule, flag.line)
        if findings.losses:
            loss = max(findings.losses, key=lambda loss: loss.line is not None)
            return Verdict(FAILED, f"{score}.", f"{loss.what} {loss.cause}".strip(), loss.mistake, loss.line)
        return Verdict(PASSED, f"Full marks: {score}.", findings.style_why)
