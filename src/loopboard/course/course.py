"""A course: the built-in one, or an instructor's folder."""

from dataclasses import dataclass
from pathlib import Path

from loopboard.checking.task import Task
from loopboard.course import catalog, content
from loopboard.course.assignment import Assignment
from loopboard.course.lesson import Lesson
from loopboard.errors import UserError
from loopboard.marking.rubric import Rubric
from loopboard.phrases import listed


@dataclass(frozen=True)
class Course:
    folder: Path
    title: str
    lessons: list[Lesson]  # in order. An assignment is the last task of the lesson that sets it
    assignments: dict[str, Assignment]
    solutions: bool  # whether learners may see them

    @classmethod
    def load(cls, folder: Path | None = None) -> "Course":
        if folder:
            raise UserError("--course isn't ready yet.")
        lessons = catalog.Catalog().lessons
        return cls(content.lessons_folder(), "Loopboard", lessons, catalog.assignments(), True)

    def checked(self) -> "Course":
        """Itself, unless one of its lessons didn't load."""
        for lesson in self.lessons:
            if lesson.problem:
                raise UserError(lesson.problem)
        return self

    def find(self, name: str) -> Task:
        return catalog.Catalog().find(name)

    def lesson(self, word: str) -> Lesson:
        """By its name, or by the number that it starts with: 05-boards, 05 or 5."""
        for lesson in self.lessons:
            if word == lesson.name or word.lstrip("0") == lesson.name.partition("-")[0].lstrip("0"):
                return lesson
        raise UserError(f"There is no lesson {word}. There are {listed([x.name for x in self.lessons])}.")

    def rubric(self, assignment: str, changes: Path | None = None) -> Rubric:
        rubric = self.assignments[assignment].rubric
        return rubric.changed_by(changes) if changes else rubric
