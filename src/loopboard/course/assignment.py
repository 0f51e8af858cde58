"""An assignment as something that a learner can check, with the marker that their instructor uses."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from loopboard.checking.task import Task
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, REVIEW, Verdict
from loopboard.course import content
from loopboard.games import registry
from loopboard.marking.assessment import GRADED, UNMARKED, Assessment
from loopboard.marking.faults import faults
from loopboard.marking.rubric import Rubric
from loopboard.tutor.source import is_same_code
from loopboard.wording import words_of


@dataclass(eq=False, kw_only=True)
class Assignment(Task):
    rubric: Rubric
    folder: Path
    task_sheet: Path

    kind = "program"
    answer_language = "python"
    help_ends_in_answer = False  # its solution must be earned
    shows_answer_after_pass = True

    @classmethod
    def load(cls, folder: Path, rubric: Rubric | None = None, task_sheet: Path | None = None) -> "Assignment":
        rubric, task_sheet = rubric or Rubric.load(folder), task_sheet or folder / "handout.md"
        title = f"Your {rubric.title} program"
        return cls(rubric.name, title, rubric=rubric, folder=folder, task_sheet=task_sheet)

    def under(self, rubric: Rubric, task_sheet: Path | None = None) -> "Assignment":
        """As a course sets it."""
        return (
            self if rubric == self.rubric and not task_sheet else self.load(self.folder, rubric, task_sheet)
        )

    def text_of(self, name: str) -> str:
        """Empty for a solution that was left out of this copy."""
        path = self.folder / name
        return path.read_text(encoding="utf-8") if path.exists() else ""

    def model_answer(self) -> str:
        return self.text_of("solution.py")

    def check(
        self, source: str, modules: dict[str, str], with_cause: bool = True
    ) -> tuple[Verdict, Assessment]:
        if is_same_code(source, self.text_of("starter.py")) or is_same_code(source, ""):
            invitation = "This file has no work of yours in it yet. Write some, save it, and check it again."
            return Verdict(NOT_ATTEMPTED, invitation), Assessment(UNMARKED)
        assessment = registry.mark(self.rubric, source, modules)
        if with_cause:
            registry.explain(self.rubric, source, modules, assessment)
        return self._verdict(assessment), assessment

    def _verdict(self, assessment: Assessment) -> Verdict:
        if assessment.status == UNMARKED:
            return Verdict(FAILED, words_of(assessment.reason), "", assessment.mistake, assessment.line)
        if assessment.status != GRADED:
            headline = "No mark yet: the marker isn't sure that it has understood your program."
            advice = "If it works when you play it, ask your instructor."
            return Verdict(REVIEW, headline, f"{assessment.reason} {advice}", line=assessment.line)
        score = f"{self.rubric.score(assessment)} of {self.rubric.automatic_points} points, before style"
        if assessment.flags:
            flag = assessment.flags[0]
            headline = f"{score}. But line {flag.line} can cost the whole mark."
            return Verdict(FAILED, headline, str(flag.what), flag.rule, flag.line)
        for fault in faults(self.rubric, assessment):
            if not fault.losses:
                return Verdict(FAILED, f"{score}.", str(fault.hidden[0][0]))
            why = f"{fault.losses[0].symptom} {words_of(fault.why)}".strip()
            return Verdict(FAILED, f"{score}.", why, fault.losses[0].mistake.id, fault.line)
        return Verdict(PASSED, f"Full marks: {score}.", words_of(assessment.style_why))


@cache
def built_in_assignments() -> dict[str, Assignment]:
    return {folder.name: Assignment.load(folder) for folder in content.assignments()}
