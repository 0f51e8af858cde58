"""Everything that an instructor takes to class, in one folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import nbformat

from loopboard.course import content, folder
from loopboard.course.catalog import Catalog
from loopboard.course.course import Course
from loopboard.publishing.notebooks import read_lesson
from loopboard.publishing.pages import markdown_page
from loopboard.publishing.slides import deck_html
from loopboard.publishing.worksheets import worksheet_html
from loopboard.templating import render


def export(destination: Path, seeds: Sequence[int]) -> list[str]:
    """Like a learner's folder, it keeps any file that its owner has edited."""
    files = dict(_files(seeds))
    files["index.html"] = render(
        "publishing/pack.html",
        title="Loopboard teaching pack",
        files=list(files),
        lessons=Catalog().lessons,
        seeds=seeds,
    )
    return [*folder.deliver(destination, files), f"Open {destination.resolve() / 'index.html'}"]


def solved_files() -> Iterator[tuple[str, str]]:
    """A course folder as a perfect learner would leave it."""
    for lesson in content.lessons():
        yield f"{lesson.name}.ipynb", nbformat.writes(read_lesson(lesson, solved=True)) + "\n"
    for assignment in content.assignments():
        yield content.program_file(assignment.name), _text(assignment / "solution.py")
        yield f"assignments/{assignment.name}.md", _text(assignment / "handout.md")


def _files(seeds: Sequence[int]) -> Iterator[tuple[str, str]]:
    yield "unit.html", markdown_page(_text(content.lessons_folder() / "unit.md"))
    yield from ((f"solved/{name}", text) for name, text in solved_files())
    for assignment in content.assignments():
        yield f"handouts/{assignment.name}.html", markdown_page(_text(assignment / "handout.md"))
        yield f"handouts/{Path(content.program_file(assignment.name)).name}", _text(assignment / "starter.py")
    for sheet in ("glossary", "patterns"):
        text = _text(content.lessons_folder() / sheet / "lesson.md")
        yield f"handouts/{sheet}.html", markdown_page(text, stylesheets=["publishing/reference.css"])
    for lesson in Catalog().lessons:
        yield (
            f"plans/{lesson.name}.html",
            markdown_page(_text(content.lessons_folder() / lesson.name / "plan.md")),
        )
        yield f"slides/{lesson.name}.html", deck_html(Course.load(), lesson)
        for seed in seeds if lesson.worksheet else ():
            yield f"worksheets/{lesson.name}-{seed}.html", worksheet_html(lesson, seed, key=False)
            yield f"keys/{lesson.name}-{seed}.html", worksheet_html(lesson, seed, key=True)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
