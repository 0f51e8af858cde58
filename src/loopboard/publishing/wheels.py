"""Wheels for the browser, made from what is installed here, so that they match the site's JavaScript."""

import json
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.resources import files
from pathlib import Path

from loopboard.course import content, kept_course
from loopboard.course.course import Course
from loopboard.course.folder import course_files
from loopboard.course.lesson import Lesson
from loopboard.publishing import bundling

LIBRARIES = ("comm", "ipywidgets", "anywidget", "psygnal", "typing_extensions", *bundling.CORE_LIBRARIES)


def write_all(folder: Path, solutions: bool, course: Course | None = None) -> list[Path]:
    libraries = [_write(folder, name, dict(bundling.library_files(name))) for name in LIBRARIES]
    # A wheel's data files go under sys.prefix, where the kernel's IPython looks for its settings.
    settings = f"loopboard-{metadata.version('loopboard')}.data/data/etc/ipython/ipython_config.json"
    start_up = json.dumps({"InteractiveShellApp": {"extensions": ["loopboard.widgets"]}}).encode()
    return [
        *libraries,
        _write(folder, "loopboard", {**dict(our_files(solutions, course)), settings: start_up}),
    ]


def our_files(solutions: bool, course: Course | None = None) -> Iterator[tuple[str, bytes]]:
    """The package, with this course as its built-in one."""
    course = course or Course.load()
    yield from bundling.core_files()
    for name, data in bundling.files_under(Path(str(files("loopboard.widgets")))):
        yield f"loopboard/widgets/{name}", data

    yield from ((f"loopboard/{name}/__init__.py", b"") for name in ("lessons", "notebooks"))
    for path in content.lessons():  # the dropped too: a learner's browser may hold their work in one
        lesson = Lesson.load(path)
        code = dict(kept_course.code_of(lesson, solutions)) or {"lesson.md": f"# {lesson.title}\n".encode()}
        yield from ((f"loopboard/lessons/{lesson.name}/{name}", data) for name, data in code.items())
    for name, text in kept_course.files_of(course, solutions=solutions).items():
        yield f"loopboard/lessons/{name}", _as_bytes(text)
    yield f"loopboard/lessons/{content.FIRST_EDITION}", _read(content.FIRST_EDITION)
    for name, data in learners_files(course):  # for a learner whose saved copy hides the site's newer one
        if name.endswith(".ipynb"):
            yield f"loopboard/notebooks/{name}", data
    names = ["rubric.toml", "weights.toml", "starter.py"]
    if solutions:
        names.append("solution.py")
    for assignment in content.assignments():
        for name in names:
            yield f"loopboard/lessons/assignments/{assignment.name}/{name}", (assignment / name).read_bytes()
    yield (
        "loopboard/notebooks/pictures.ipynb",
        json.dumps({"cells": [{"outputs": list(_pictures())}]}).encode("utf-8"),
    )


def learners_files(course: Course) -> Iterator[tuple[str, bytes]]:
    """With the browser's kernel named in each lesson's notebook."""
    notebooks = [lesson.notebook for lesson in course.with_notebooks]
    for name, text in course_files(course):
        if name in notebooks:
            notebook = json.loads(text)
            notebook["metadata"]["kernelspec"].update(name="python", display_name="Python (Pyodide)")
            text = json.dumps(notebook, indent=1, ensure_ascii=False)
        yield name, _as_bytes(text)


def _as_bytes(text: str | bytes) -> bytes:
    return text if isinstance(text, bytes) else text.encode("utf-8")


def _read(in_lessons: str) -> bytes:
    return (content.lessons_folder() / in_lessons).read_bytes()


def _pictures() -> Iterator[object]:
    """All that `plots` needs of the built notebooks."""
    for path in content.notebooks():
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
            yield from (output for output in cell.get("outputs", []) if "image/png" in output.get("data", {}))


def _write(folder: Path, name: str, members: dict[str, bytes]) -> Path:
    version = metadata.version(name)
    about = f"{name}-{version}.dist-info"
    members[f"{about}/METADATA"] = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode()
    members[f"{about}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    members.update((f"{about}/{file}", text) for file, text in bundling.licences(name))
    members[f"{about}/RECORD"] = "".join(f"{member},,\n" for member in [*members, f"{about}/RECORD"]).encode()
    folder.mkdir(parents=True, exist_ok=True)
    wheel = folder / f"{name}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for member, data in members.items():
            archive.writestr(zipfile.ZipInfo(member), data, zipfile.ZIP_DEFLATED)
    return wheel
