"""The panel under a check of a whole program: the rubric, and the evidence for each lost point."""

from loopboard.checking.verdict import FAILED, Verdict
from loopboard.course.assignment import Assignment
from loopboard.course.workspace import Workspace
from loopboard.marking import feedback

from .feedback import TaskPanel


class MarkSheet(TaskPanel):
    _stylesheets = (*TaskPanel._stylesheets, "marking/marks.css")

    def __init__(
        self, assignment: Assignment, source: str, modules: dict[str, str], workspace: Workspace
    ) -> None:
        verdict, assessment = assignment.check(source, modules)
        workspace.note(assignment.name, verdict, source)
        super().__init__(assignment, workspace)
        # The evidence below says why a mark was lost.
        self._show(Verdict(FAILED, verdict.headline) if verdict.status == FAILED else verdict)
        self.verdict, self.message = verdict, verdict.message
        rubric = assignment.rubric
        sheet = feedback.points_html(rubric, assessment) + feedback.details_html(rubric, assessment, source)
        self._details.add_class("lb-scrolls")
        self._details.value += str(sheet)
