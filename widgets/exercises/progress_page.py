"""What is done and what is next."""

import contextlib
import os
from pathlib import Path

import ipywidgets as w

from loopboard.checking.exercise import Exercise
from loopboard.course import content, folder, report, workspace
from loopboard.course.assignment import Assignment
from loopboard.course.catalog import Catalog, Lesson
from loopboard.course.copies import Copies
from loopboard.course.standing import (
    LessonStanding,
    Upcoming,
    standings,
    what_next,
)
from loopboard.errors import UserError
from loopboard.templating import macros
from loopboard.wording import Message

from ..base.controls import set_class, show
from ..base.panel import Panel
from .download import DownloadButton

_views = macros("widgets.exercises/progress.html")


class ProgressPage(Panel):
    _stylesheets = ("widgets.exercises/feedback.css",)
    _presentable = False

    def __init__(self, lesson: str | None) -> None:
        self._workspace = workspace.current()
        self._lesson = _lesson_named(lesson, self._workspace.catalog)
        super().__init__()
        self._overview = self.make.html(classes="lb-overview lb-rest lb-scrolls")
        self._name = self.make.widget(w.Text, "lb-named-field", description="Your name")
        self._name_file = self._workspace.folder / ".loopboard" / "name.txt"
        with contextlib.suppress(OSError, ValueError):
            self._name.value = self._name_file.read_text(encoding="utf-8")
        self._name.observe(self._keep_name, "value")
        self.download = self.make.widget(DownloadButton, pack=self._pack)
        # Another notebook may move things on, so panel.js presses this when the panel comes into view.
        refresh = self.make.button("Refresh", self.refresh, "lb-on-sight lb-hidden")
        lines = self.make.html(_views.first_lines(_first_lines(self._workspace.catalog.lessons)), "lb-hidden")
        self._out_of_date: list[Lesson] = []
        self._fetcher = self.make.box("lb-row", self.make.button("Get the new exercises", self._fetch))
        controls = self.make.box("lb-row", self._name, self.download, refresh, lines)
        title, seen = (
            self.make.html("Your progress", "lb-title"),
            self.make.html(_views.who_can_see(), "lb-seen"),
        )
        self._fill(title, self._status, self._overview, self._fetcher, controls, seen)
        self._workspace.progress.watchers.add(self)
        self._shown = ""
        self.refresh()

    def refresh(self) -> None:
        if not self.comm:
            return
        progress, lessons = self._workspace.progress, self._workspace.catalog.lessons
        work, home = progress.read(), self._workspace.folder
        course, copies = standings(lessons, work), Copies(home)
        here = next((standing for standing in course if self._lesson == standing.lesson.name), None)
        upcoming = what_next(course)
        troubles = [progress.notice, self._workspace.catalog.problem, *(lesson.problem for lesson in lessons)]
        in_view = [here.lesson] if here else lessons
        lacking = {each.name: copies.absent(each, bool(work.carried_over)) for each in in_view}
        self._out_of_date = [each for each in in_view if lacking[each.name]]
        set_class(self._fetcher, "lb-hidden", not self._out_of_date)
        absent = [task for tasks in lacking.values() for task in tasks]
        links = report.Links(_from_here(home), copies, absent)
        table = report.overview_html(self._workspace, links)
        overview = _views.overview(troubles, here, upcoming, table, links, self._out_of_date)
        if overview == self._shown:
            return  # and leave what the status line says about a download
        self._shown = overview
        show(self._overview, overview)
        self.say(*_news(course, here, upcoming))
        self._save_picture()

    def _fetch(self) -> None:
        self.refresh()
        names = [folder.add_newest(self._workspace.folder, each.notebook) for each in self._out_of_date]
        self.refresh()
        if names:
            self.say(Message("progress.fetched", names=names), "good")

    def _keep_name(self, _change: object) -> None:
        with contextlib.suppress(OSError, ValueError):  # it can be typed again
            self._name_file.parent.mkdir(exist_ok=True)
            self._name_file.write_text(self._name.value, encoding="utf-8")

    def _pack(self, saved: bool) -> bytes | None:
        self.refresh()
        if not self._name.value.strip():
            self.say("Type your name first, so that the download says whose work it is.", "hint")
            return None
        try:
            report.save_report(self._workspace, self._name.value.strip())
            packed = report.pack_work(self._workspace)
        except UserError as error:
            self.say(error, "bad")
            return None
        # Dated, because the line is still there after a reload.
        sent = f"At {report.local_now():%H:%M %Z}, `loopboard-work.zip` was sent to your browser's downloads"
        if saved:
            self.say(f"{sent}, with all your work up to then.", "good")
        else:
            advice = "If you have changed one since, save it and download again."
            self.say(f"{sent}, with your files as you last saved them. {advice}", "hint")
        return packed

    def _static_html(self) -> str:
        return str(_views.picture(self._overview.value))

    def _static_text(self) -> str:
        return self.message


def _news(
    course: list[LessonStanding], here: LessonStanding | None, upcoming: Upcoming | None
) -> tuple[Message, str]:
    """For the status line, with its tone."""
    if here and here.left:
        return Message("progress.left", count=len(here.left)), "info"
    if here and (upcoming or here.new):
        return Message("progress.lesson-done", new=len(here.new)), "won"
    new = sum(len(standing.new) for standing in course)
    if upcoming and any(standing.left and not standing.is_new for standing in course):
        return Message("progress.next", task=upcoming.task.title, lesson=upcoming.lesson.name), "info"
    lessons = [standing for standing in course if standing.left]
    return Message("progress.course-done", new=new, lessons=len(lessons)), "won"


def _lesson_named(name: object, catalog: Catalog) -> str | None:
    """None too for a lesson that the course has dropped, whose notebook the learner may have kept."""
    lessons = catalog.lessons
    found = next((lesson.name for lesson in lessons if lesson.name == name), None)
    if name is not None and found is None and all(name != each.name for each in catalog.course.dropped):
        raise UserError(
            f'There is no lesson called {name!r}. Write progress(), or progress("{lessons[0].name}").'
        )
    return found


def _first_lines(lessons: list[Lesson]) -> dict[str, str]:
    """Of the tasks' cells that don't begin with %%check."""
    lines = {}
    for task in (task for lesson in lessons for task in lesson.tasks):
        if isinstance(task, Assignment):
            lines[task.name] = f"%check {task.name} {content.program_file(task.name)}"
        elif task.kind != Exercise.kind:
            lines[task.name] = f"%question {task.name}"
    return lines


def _from_here(home: Path) -> str:
    """The course folder as the start of a link from this notebook."""
    try:
        way = Path(os.path.relpath(home)).as_posix()
    except ValueError:  # on another drive
        return ""
    return "" if way == "." else f"{way}/"


def progress(lesson: str | None = None) -> ProgressPage:
    """Show what you have done, and what is next. Given a lesson's name, it says what is left in that one."""
    with workspace.current().reading_the_course_once():
        return ProgressPage(lesson)
