"""Filling a learner's folder from a course, and bringing it up to date."""

import os
from collections.abc import Iterator
from pathlib import Path

from loopboard.course import adapting, content, kept_course, notebook, settings
from loopboard.course.catalog import Catalog, course_kept_in
from loopboard.course.course import Course
from loopboard.course.delivery import Files, add_beside
from loopboard.course.delivery import deliver as deliver
from loopboard.errors import UserError
from loopboard.storage import read_bytes

DEFAULT = Path("loopboard-course")


def init(folder: Path, source: Path | None = None) -> list[str]:
    """Bring it up to date from this course, or else the one that it remembers, and say what was done."""
    folder = folder.expanduser()
    if folder.resolve().name.lower() == "loopboard":
        raise UserError(f"A folder named loopboard would hide the package from Python. Try {DEFAULT}.")
    if folder.resolve() == content.notebooks_folder().resolve():
        raise UserError(f"{folder} holds Loopboard's own copies of the notebooks. Try {DEFAULT}.")
    notes = _fill(folder, _course_at(source)) if source else _refresh(folder)
    return [*notes, f"Your course is in {folder.resolve()}"]


def _course_at(source: Path) -> Course:
    """An update may be handed out as a fresh learner's folder, which holds less than the course does."""
    kept = source.expanduser() / content.KEPT_COURSE
    is_handed_out = os.path.exists(kept / settings.FILE_NAME) and not settings.claims_to_be_a_course(source)
    return Course.load(kept if is_handed_out else source)


def _refresh(folder: Path) -> list[str]:
    """The folder stands alone if its course has gone, or its instructor is half way through a change."""
    notes = []
    origin = kept_course.origin(folder)
    if origin and not os.path.exists(origin):
        notes = [f"Going on with the course as you have it. It came from {origin}, which isn't here."]
    elif origin:
        try:
            return _fill(folder, Course.load(origin))
        except UserError as error:
            notes = [f"Going on with the course as you last had it. {error}"]
    course = Course.load(course_kept_in(folder))
    files = dict(course_files(course))
    if course.folder != folder.resolve():
        return [*notes, *deliver(folder, files)]
    return _fill_in_place(course, files)


def _fill(folder: Path, course: Course) -> list[str]:
    home = folder.resolve()
    files = dict(course_files(course.checked()))
    if home == course.folder:
        return _fill_in_place(course, files)
    if home.is_relative_to(course.folder / "lessons") or (
        settings.claims_to_be_a_course(home) and not (home / content.KEPT_COURSE).exists()
    ):
        raise UserError(
            f"{folder} is an instructor's course, or part of one. Name another folder for the learner."
        )
    copy = kept_course.files_of(course, home)  # first, so that a refusal changes nothing
    notes = deliver(folder, files)
    kept_course.keep(home, course, copy)
    return notes


def _fill_in_place(course: Course, files: Files) -> list[str]:
    """An instructor has opened the course itself. What is theirs to edit is never written over."""
    theirs = [each.source for each in course.with_notebooks] + [
        a.task_sheet for a in course.assignments.values()
    ]
    copies = {name: text for name, text in files.items() if course.folder / name not in theirs}
    notes = deliver(course.folder, copies, lambda name: course.folder / name not in theirs)
    return [
        *notes,
        "This folder is a course. Edit its lessons in lessons/; the notebooks at the top are copies.",
    ]


def add_newest(folder: Path, name: str) -> str:
    """Put the newest version of one notebook in the folder, beside any other, and give its name."""
    course = Catalog(folder).course
    lesson = course.lesson(name.removesuffix(".ipynb"))
    return add_beside(folder, name, notebook.as_json(notebook.cells_for(course, lesson)))


def course_files(course: Course | None = None, solved: bool = False) -> Iterator[tuple[str, str | bytes]]:
    """What a learner is given; or, `solved`, what a perfect one would leave."""
    course = course or Course.load()
    files = dict(assignment_files(course, solved))
    made = [(lesson, notebook.cells_for(course, lesson, solved)) for lesson in course.with_notebooks]
    files = {lesson.notebook: notebook.as_json(cells) for lesson, cells in made} | files
    for lesson, cells in made:
        for name, path in adapting.files_for(lesson, cells).items():
            if files.setdefault(name, data := read_bytes(path)) != data:
                raise UserError(
                    f"Rename {path}: learners get another file called {name}, in the same folder."
                )
    return iter(files.items())


def assignment_files(course: Course, solved: bool = False) -> Iterator[tuple[str, str | bytes]]:
    for name, assignment in course.assignments.items():
        sheet = adapting.task_sheet(course, assignment)
        for other, path in adapting.files_for_sheet(assignment, sheet).items():
            yield f"assignments/{other}", read_bytes(path)
        yield content.program_file(name), assignment.text_of("solution.py" if solved else "starter.py")
        yield f"assignments/{name}.md", sheet
