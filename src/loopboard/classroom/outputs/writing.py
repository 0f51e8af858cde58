"""Writes everything that follows from the marks and the decisions, and removes what no longer does."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from loopboard.classroom import gradebook
from loopboard.classroom.kept import Kept
from loopboard.classroom.marks_file import Marks
from loopboard.classroom.outputs import pages, reports
from loopboard.classroom.outputs.alike import Alike, Likeness
from loopboard.classroom.outputs.decks import Decks
from loopboard.classroom.outputs.own_files import OwnFiles, Register, set_aside
from loopboard.classroom.results import Entry, Result
from loopboard.classroom.steppers import Steppers
from loopboard.course.course import Course
from loopboard.errors import UserError
from loopboard.storage import write_atomically
from loopboard.wording import Message, words_of

GRADEBOOKS = (gradebook.UPLOAD, gradebook.FILLED, gradebook.CHANGES)


@dataclass
class Written:
    class_page: Path
    feedback: Path
    gradebook: "gradebook.Result" = field(default_factory=gradebook.Result)
    news: list[str] = field(default_factory=list)  # said once
    remarks: list[str] = field(default_factory=list)  # said each time
    failed: list[str] = field(default_factory=list)  # what couldn't be brought up to date, and why

    @property
    def notes(self) -> list[str]:
        return [*self.news, *self.remarks]


class Outputs:
    def __init__(self, folder: Path, recall: Callable[[Entry], Kept | None]) -> None:
        self._folder, self._recall = folder, recall
        self._state_file = folder / ".loopboard" / "written-for.txt"
        self._gradebooks = folder / ".loopboard" / "gradebooks.jsonl"
        self.news: list[Message] = []
        self._from_course: dict[str, tuple[Likeness, Decks, list[str]]] = {}

    def _of_the_course(self, marks: Marks) -> tuple[Likeness, Decks, list[str]]:
        if marks.course not in self._from_course:
            course, starter, model, notes = None, "", "", []
            try:
                course = Course.load(Path(marks.course) if marks.course else None)
            except UserError as error:
                notes = [str(Message("outputs.no-course", why=str(error)))]
            if course and (assignment := course.assignments.get(marks.rubric.name)):
                starter, model = assignment.text_of("starter.py"), assignment.model_answer()
            likeness = Likeness(starter, model, self._recall)
            self._from_course[marks.course] = likeness, Decks(course, self._folder), notes
        return self._from_course[marks.course]

    def alike(self, marks: Marks, results: Sequence[Result]) -> list[Alike]:
        return self._of_the_course(marks)[0].groups(results)

    def write_pages(self, marks: Marks, results: Sequence[Result], notices: list[Message]) -> Written:
        rubric, files = marks.rubric, OwnFiles(self._folder)
        likeness, decks, notes = self._of_the_course(marks)
        files.write("grades.json", reports.as_json(rubric, results))
        files.write("grades.csv", reports.as_csv(rubric, results))
        steppers = Steppers(self._folder, rubric)
        for result in results:
            recordings = steppers.recall(result.entry.program)
            files.write(result.page, pages.student_page(result, self._recall(result.entry), recordings))
        mistakes = pages.common_mistakes(rubric, results, decks)
        files.write(
            "class.html", pages.class_page(rubric, results, likeness.groups(results), mistakes, notices)
        )
        decks.write(files, {mistake.lesson for mistake in mistakes})
        files.finish()
        written = Written(self._folder / "class.html", self._folder / "feedback")
        written.news, written.failed = list(map(str, files.notes)), list(map(str, files.failed))
        written.remarks += notes
        return written

    def write_gradebook(self, marks: Marks, results: Sequence[Result], written: Written, state: str) -> None:
        self.withdraw_gradebook()
        try:
            if book := gradebook.load(marks.options, marks.rubric.title, marks.rubric.all_points):
                book.match([result.student for result in results])
            written.gradebook = gradebook.write(self._folder, book, list(map(_mark, results)))
            written.remarks += written.gradebook.notes
            register = Register(self._gradebooks)
            for name in GRADEBOOKS:
                if (self._folder / name).exists():
                    register.add(name, (self._folder / name).read_bytes())
        except UserError as error:
            written.failed.append(str(error))
        except PermissionError as error:
            name = Path(error.filename2 or error.filename).name
            written.failed.append(str(Message("outputs.in-use", name=name)))
        if not written.failed:
            write_atomically(self._state_file, state, durable=False)

    def withdraw_gradebook(self) -> None:
        """It is out of date, and must not be uploaded. One that is open elsewhere is reported on writing."""
        self._state_file.unlink(missing_ok=True)
        for name in GRADEBOOKS:
            with contextlib.suppress(PermissionError, FileNotFoundError):
                data, register = (self._folder / name).read_bytes(), Register(self._gradebooks)
                if not register.holds(name, data):
                    copy = set_aside(self._folder, name, data)
                    if name in register.digests:
                        self.news.append(Message("outputs.set-aside", name=name, copy=copy))
                (self._folder / name).unlink()

    def written_for(self) -> str:
        with contextlib.suppress(OSError):
            return self._state_file.read_text(encoding="utf-8")
        return ""


def _mark(result: Result) -> gradebook.Mark:
    confirmed = bool(result.excess) and not result.is_held
    doubt = words_of(result.excess).removesuffix(".") if result.is_held else ""
    return gradebook.Mark(result.student, result.total, confirmed, doubt, bool(result.to_settle))
