"""Decks to put beside students' pages, so that their links lead somewhere."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from loopboard.course.adapting import cells_in
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.publishing.slides.deck import decks_html
from loopboard.storage import write_atomically


def write_for_students(folder: Path, course: Course, lessons: Iterable[Lesson]) -> None:
    """Writes folder/LESSON.html for each. One that was made from the same files is left as it is."""
    stale, stamps = [], {}
    for lesson in lessons:
        path, stamp = folder / f"{lesson.name}.html", f"\n<!-- {_fingerprint(course, lesson)} -->\n"
        if not path.is_file() or not path.read_bytes().replace(b"\r", b"").endswith(stamp.encode()):
            stale.append(lesson)
            stamps[lesson.name] = stamp
    for name, html in decks_html(course, stale, for_students=True).items():
        write_atomically(folder / f"{name}.html", html + stamps[name])


def _fingerprint(course: Course, lesson: Lesson) -> str:
    made_from = (cells_in(course, lesson), [_changes_in(folder) for folder in lesson.folders], _our_changes())
    return hashlib.sha256(repr(made_from).encode("utf-8", "replace")).hexdigest()


@cache
def _our_changes() -> list[int]:
    return _changes_in(Path(__file__).parent)


def _changes_in(folder: Path) -> list[int]:
    return [path.stat().st_mtime_ns for path in sorted(folder.rglob("*.*")) if path.suffix != ".pyc"]
