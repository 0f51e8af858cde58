"""What was set: some lessons of the instructor's course."""

from collections.abc import Sequence

from loopboard.checking.task import Task
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.errors import UserError
from loopboard.phrases import listed
from loopboard.wording import Message


class Homework:
    def __init__(self, course: Course, lessons: Sequence[str], skipped: Sequence[str] = ()) -> None:
        self.course = course
        named = {course.lesson(word).name for words in lessons for word in words.split(",") if word}
        self.lessons = [lesson for lesson in course.lessons if lesson.name in named]
        self._homes = {task.name: lesson for lesson in course.lessons for task in lesson.tasks}
        self.tasks = [task for lesson in self.lessons for task in lesson.tasks]
        if unknown := sorted(set(skipped) - {task.name for task in self.tasks}):
            raise UserError(str(Message("homework.no-such-exercise", names=unknown)))
        self.tasks = [task for task in self.tasks if task.name not in skipped]
        self.required = [task for task in self.tasks if not task.extra]
        if not self.required:
            raise UserError(str(Message("homework.nothing-set")))

    @property
    def title(self) -> str:
        return listed(lesson.title for lesson in self.lessons)

    def lesson_of(self, task: Task) -> Lesson:
        return self._homes[task.name]

    def lesson_with(self, name: str) -> Lesson | None:
        """In the whole course."""
        return self._homes.get(name)

    def tasks_in(self, lesson: Lesson) -> list[Task]:
        return [task for task in self.tasks if task in lesson.tasks]
