"""The panel under a check of a whole program: the rubric, and the evidence for each lost point."""

from loopboard.checking.verdict import FAILED, Verdict
from loopboard.course.workspace import Workspace
from loopboard.grading import explaining
from loopboard.grading.selfcheck import Assignment

from .feedback import TaskPanel


class MarkSheet(TaskPanel):
    def __init__(
        self, assignment: Assignment, source: str, modules: dict[str, str], workspace: Workspace
    ) -> None:
        verdict, findings = assignment.check(source, modules)
        workspace.note(assignment.name, verdict, source)
        super().__init__(assignment, workspace, lambda: assignment.text_of("solution.py"))
        # The evidence below says why a mark was lost.
        self._show(Verdict(FAILED, verdict.headline) if verdict.status == FAILED else verdict)
        self.verdict, self.message = verdict, verdict.message
        rubric = assignment.rubric
        sheet = explaining.rubric_html(rubric, findings) + explaining.details_html(rubric, findings, source)
        self._details.value += f"{sheet}<style>{explaining.STYLE}</style>" * bool(sheet)
