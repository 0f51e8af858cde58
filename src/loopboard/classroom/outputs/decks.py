"""The slides that the class page links to."""

from collections.abc import Iterable
from pathlib import Path

from loopboard.classroom.outputs.own_files import OwnFiles
from loopboard.course.course import Course
from loopboard.publishing.slides import anchor, write_for_students


class Decks:
    def __init__(self, course: Course | None, folder: Path) -> None:
        self._course, self._drafts = course, folder / ".loopboard" / "slides"
        self._lessons = {lesson.name: lesson for lesson in course.lessons} if course else {}

    def link(self, lesson: str, *topics: str) -> str:
        """Empty for a lesson that the course doesn't have."""
        if not self._course or lesson not in self._lessons:
            return ""
        return f"lessons/{lesson}.html{anchor(self._course, self._lessons[lesson], *topics)}"

    def write(self, files: OwnFiles, lessons: Iterable[str]) -> None:
        names = sorted(self._lessons.keys() & lessons)
        if self._course:
            write_for_students(self._drafts, self._course, [self._lessons[name] for name in names])
        for name in names:
            files.write(f"lessons/{name}.html", (self._drafts / f"{name}.html").read_bytes())
