"""What is done and what is next."""

import base64
from html import escape

import ipywidgets as w

from loopboard.course import report, workspace

from .panel import Panel


class ProgressPage(Panel):
    _stylesheets = ("feedback.css",)

    def __init__(self) -> None:
        super().__init__()
        self._workspace = workspace.current()
        self._overview = self._html(classes="lb-overview")
        self._link = self._html(classes="lb-download")
        self._name = self._make(w.Text, "lb-named-field", description="Your name")
        save = self._button("Save a report to hand in", self._save, "lb-key-enter")
        controls = self._box("lb-row", self._button("Refresh", self._refresh), self._name, save)
        self._fill(
            self._html("Your progress", "lb-title"), self._status, self._overview, controls, self._link
        )
        self._refresh()

    def _refresh(self) -> None:
        progress, lessons = self._workspace.progress, self._workspace.catalog.lessons
        records = progress.records()
        troubles = filter(None, [progress.notice, *(lesson.problem for lesson in lessons)])
        self._overview.value = "".join(f"<p>⚠ {escape(t)}</p>" for t in troubles) + report.overview_html(
            lessons, records
        )
        upcoming = report.what_next(lessons, records)
        self._say(upcoming or "You have finished the course. Well done!", "info" if upcoming else "won")

    def _save(self) -> None:
        self._refresh()
        if not self._name.value.strip():
            self._say("Type your name first, so that the report says whose it is.", "hint")
            return
        path = report.save_report(self._workspace, self._name.value.strip())
        packed = base64.b64encode(report.pack_work(self._workspace)).decode("ascii")
        self._link.value = (
            f'<a download="loopboard-work.zip" href="data:application/zip;base64,{packed}">Download my '
            "work</a>"
            " The report, your progress, and your notebooks and programs as you last saved them."
        )
        self._say(f"Saved `{path.name}`. To hand in everything, use the link below.", "good")

    def _static_html(self) -> str:
        return f"<p><b>Your progress</b></p>{self._overview.value}"

    def _static_text(self) -> str:
        return self.message


def progress() -> ProgressPage:
    """Show what you have done, and what is next."""
    return ProgressPage()
