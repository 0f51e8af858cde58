"""Everything that an instructor takes to class, in one folder."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from loopboard.course import adapting, content, folder, kept_course, notebook
from loopboard.course.course import Course
from loopboard.course.delivery import deliver
from loopboard.errors import UserError
from loopboard.publishing.pages import markdown_page
from loopboard.publishing.slides import decks_html, has_a_deck
from loopboard.publishing.worksheets import worksheet_html
from loopboard.storage import read_bytes
from loopboard.templating import render

_SHEET = re.compile(r"(?:worksheets|keys)/(.+?)--?\d+\.html")


def export(destination: Path, seeds: Sequence[int], course: Course | None = None) -> list[str]:
    """Like a learner's folder, it keeps any file that its owner has edited."""
    course = course or Course.load()
    if destination.resolve() == course.folder or destination.resolve().is_relative_to(
        course.folder / "lessons"
    ):
        raise UserError(f"The pack needs a folder of its own, such as {course.folder / 'pack'}.")
    files = dict(_files(course, seeds))
    files["index.html"] = render(
        "publishing/pack.html",
        title=f"{course.title} teaching pack",
        files=list(files),
        lessons=course.lessons,
        reference=course.reference,
        seeds=seeds,
    )

    def is_withdrawn(name: str) -> bool:
        """Worksheets from another day's seeds stay."""
        sheet = _SHEET.fullmatch(name)
        return not sheet or sheet[1] not in course.settings["lessons"]

    return [*deliver(destination, files, is_withdrawn), f"Open {destination.resolve() / 'index.html'}"]


def solved_files(course: Course | None = None) -> Iterator[tuple[str, str | bytes]]:
    """A course folder as a perfect learner would leave it."""
    course = dataclasses.replace(course or Course.load(), solutions=True)
    yield from folder.course_files(course, solved=True)
    for name, data in kept_course.files_of(course).items():
        yield f"{content.KEPT_COURSE.as_posix()}/{name}", data


def _files(course: Course, seeds: Sequence[int]) -> Iterator[tuple[str, str | bytes]]:
    units = [
        course.folder / "unit.md",
        course.folder / "lessons" / "unit.md",
        content.lessons_folder() / "unit.md",
    ]
    yield "unit.html", markdown_page(adapting.page(course, next(filter(Path.is_file, units))), course.title)
    yield from ((f"solved/{name}", text) for name, text in solved_files(course))
    yield from _handouts(course)
    with_decks = [each for each in course.with_notebooks if has_a_deck(course, each)]
    yield from ((f"slides/{name}.html", html) for name, html in decks_html(course, with_decks).items())
    for lesson in course.lessons:
        if plan := lesson.file("plan.md"):
            yield f"plans/{lesson.name}.html", markdown_page(adapting.page(course, plan), lesson.title)
        for seed in seeds if lesson.worksheet else ():
            yield f"worksheets/{lesson.name}-{seed}.html", worksheet_html(lesson, seed, key=False)
            yield f"keys/{lesson.name}-{seed}.html", worksheet_html(lesson, seed, key=True)


def _handouts(course: Course) -> Iterator[tuple[str, str | bytes]]:
    for name, assignment in course.assignments.items():
        sheet = adapting.task_sheet(course, assignment)
        yield f"handouts/{name}.html", markdown_page(sheet, assignment.rubric.title)
        yield f"handouts/{Path(content.program_file(name)).name}", assignment.text_of("starter.py")
        for other, path in adapting.files_for_sheet(assignment, sheet).items():
            yield f"handouts/{other}", read_bytes(path)
    for each in course.reference:
        cells = notebook.cells_for(course, each)
        if all(cell["cell_type"] == "markdown" for cell in cells):
            text = "\n\n".join(cell["source"] for cell in cells)
            yield f"handouts/{each.name}.html", markdown_page(text, each.title, ["publishing/reference.css"])
            yield from (
                (f"handouts/{n}", read_bytes(path)) for n, path in adapting.files_for(each, cells).items()
            )
