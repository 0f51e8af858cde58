"""The instructor's page, and the poll's. Each is made of parts, so that a live page can swap them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from loopboard.checking.questions import Question
from loopboard.checking.task import Task
from loopboard.classroom.homework import summary
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.poll import poll_of
from loopboard.classroom.homework.results import Result
from loopboard.course.lesson import Lesson
from loopboard.errors import UserError
from loopboard.publishing import slides
from loopboard.templating import macros, render
from loopboard.wording import Message

PAGE, POLL_PAGE, DECKS = "homework", "poll", "lessons"
_views = macros("classroom.homework/views.html")
_polls = macros("classroom.homework/polls.html")


class Slide(NamedTuple):
    address: str
    lesson: Lesson
    treats_the_mistake: bool = False


class Pages:
    def __init__(self, homework: Homework, is_live: bool) -> None:
        self._homework, self._is_live = homework, is_live
        self.linked: list[Lesson] = []

    def parts(self, results: Sequence[Result], notes: Sequence[object]) -> dict[str, dict[str, Markup]]:
        """By page, and then by the id of the element that holds each."""
        homework, is_live = self._homework, self._is_live
        results = sorted(results, key=lambda result: result.name.casefold())
        polls = [poll_of(task, results) for task in homework.tasks if isinstance(task, Question)]
        tallies = summary.tallies(homework, [result for result in results if not result.is_unread])
        failed, stuck = summary.most_failed(tallies), summary.stuck(homework, results)
        mistakes = summary.common_mistakes(homework, results)
        poll = {"polls": _polls.polls(polls, len(results))}
        undecided = summary.undecided(homework, results)
        page = {
            "totals": _views.totals(homework, results, stuck, is_live),
            "needs-you": _views.needs_you(notes, results, undecided, is_live),
            "teach-again": _views.teach_again(failed[:3], polls, len(results), self.slide_for),
            "stuck": _views.stuck(stuck, is_live),
            "where": _views.where(summary.spots(homework, results)) if is_live else Markup(),
            "mistakes": _views.mistakes(mistakes, self.slide_for),
            "exercises": _views.exercises(homework, tallies, len(results), self.slide_for),
            "grid": _views.grid(homework, results, is_live),
        }
        return {PAGE: page | poll, POLL_PAGE: poll}

    def html(self, page: str, parts: dict[str, Markup], beat: dict[str, object] | None = None) -> str:
        return render(
            "classroom.homework/page.html", page=page, homework=self._homework, parts=parts, beat=beat
        )

    def slide_for(self, task: Task, mistake: str | None = None) -> Slide:
        """The one that treats the mistake, in this lesson or the nearest before it; or the exercise's own."""
        course, own = self._homework.course, self._homework.lesson_of(task)
        so_far = course.lessons[: course.lessons.index(own) + 1]
        for lesson in reversed(so_far) if mistake else ():
            if at := slides.anchor(course, lesson, mistake):
                return Slide(self._address(lesson, at), lesson, treats_the_mistake=True)
        return Slide(self._address(own, slides.anchor(course, own, task.name)), own)

    def _address(self, lesson: Lesson, anchor: str) -> str:
        if not lesson.source:  # it has only exercises
            return ""
        if lesson not in self.linked:
            self.linked.append(lesson)
        return quote(f"{DECKS}/{lesson.name}.html") + anchor

    def write_decks(self, out: Path) -> list[Message]:
        """Those that the pages link to. One that can't be made costs only its links, and is told of."""
        troubles = []
        for lesson in list(self.linked):
            try:
                slides.write_for_students(out / DECKS, self._homework.course, [lesson])
            except (UserError, OSError) as error:
                troubles.append(Message("homework.no-deck", lesson=lesson.name, why=str(error)))
        return troubles
