"""Every exercise that works in a learner's folder: its course's, and any in its own lessons/."""

from pathlib import Path

from loopboard.checking.task import Task
from loopboard.course import content, settings
from loopboard.course.assignment import Assignment, built_in_assignments
from loopboard.course.course import Course, no_such_exercise
from loopboard.course.lesson import Lesson as Lesson
from loopboard.errors import UserError

assignments = built_in_assignments


class Catalog:
    def __init__(self, folder: Path | None = None) -> None:
        self.problem = ""  # why the folder's course can't be read
        try:
            self.course = Course.load(folder and course_kept_in(folder))
        except UserError as error:
            self.course, self.problem = Course.load(), str(error)
        self.lessons, self._tasks = list(self.course.lessons), dict(self.course.tasks)
        if folder and folder.resolve() not in (self.course.folder, content.lessons_folder().resolve().parent):
            taken = {lesson.name for lesson in self.lessons if lesson.is_own}
            added = [lesson for lesson in lessons_in(folder / "lessons") if lesson.name not in taken]
            self.lessons += added
            self._tasks |= {task.name: task for lesson in added for task in lesson.tasks}

    def __contains__(self, name: str) -> bool:
        return name in self._tasks or name in self.course.dropped_tasks

    def find(self, name: str) -> Task:
        if name not in self:
            raise no_such_exercise(name, self._tasks, self.lessons)
        return self._tasks.get(name) or self.course.dropped_tasks[name]

    @property
    def assignments(self) -> dict[str, Assignment]:
        """Under the course's points. One that it doesn't set can still be played and checked."""
        found = {
            name: self.course.assignments.get(name) or self.course.dropped_tasks[name]
            for name in assignments()
        }
        return {name: task for name, task in found.items() if isinstance(task, Assignment)}


def course_kept_in(folder: Path) -> Path | None:
    """Its copy of the course that it was filled from; or itself, if it is an instructor's course."""
    if (folder / content.KEPT_COURSE / settings.FILE_NAME).exists():
        return folder / content.KEPT_COURSE
    try:
        return folder if settings.read(folder)["format"] > 1 else None
    except UserError:
        if settings.claims_to_be_a_course(folder):
            raise
        return None  # it only turns solutions off


def lessons_in(home: Path) -> list[Lesson]:
    return [Lesson.load(path.parent) for path in sorted(home.glob("*/exercises.py"))]
