"""What is done and what is next."""

import base64

import ipywidgets as w

from loopboard.course import report, workspace
from loopboard.templating import macros

from ..base.controls import show
from ..base.panel import Panel

_views = macros("widgets.exercises/progress.html")


class ProgressPage(Panel):
    _stylesheets = ("widgets.exercises/feedback.css",)

    def __init__(self) -> None:
        super().__init__()
        self._workspace = workspace.current()
        self._overview = self.make.html(classes="lb-overview")
        self._link = self.make.html(classes="lb-download")
        self._name = self.make.widget(w.Text, "lb-named-field", description="Your name")
        save = self.make.button("Save a report to hand in", self._save, "lb-key-enter")
        controls = self.make.box("lb-row", self.make.button("Refresh", self._refresh), self._name, save)
        self._fill(
            self.make.html("Your progress", "lb-title"), self._status, self._overview, controls, self._link
        )
        self._refresh()

    def _refresh(self) -> None:
        progress, lessons = self._workspace.progress, self._workspace.catalog.lessons
        records = progress.records()
        troubles = [progress.notice, *(lesson.problem for lesson in lessons)]
        show(self._overview, _views.overview(troubles, report.overview_html(lessons, records)))
        upcoming = report.what_next(lessons, records)
        self.say(upcoming or "You have finished the course. Well done!", "info" if upcoming else "won")

    def _save(self) -> None:
        self._refresh()
        if not self._name.value.strip():
            self.say("Type your name first, so that the report says whose it is.", "hint")
            return
        path = report.save_report(self._workspace, self._name.value.strip())
        packed = base64.b64encode(report.pack_work(self._workspace)).decode("ascii")
        show(self._link, _views.download(packed))
        self.say(f"Saved `{path.name}`. To hand in everything, use the link below.", "good")

    def _static_html(self) -> str:
        return str(_views.picture(self._overview.value))

    def _static_text(self) -> str:
        return self.message


def progress() -> ProgressPage:
    """Show what you have done, and what is next."""
    return ProgressPage()
