"""A learner's own copy of their instructor's course, so that their folder stands alone.

It is itself a course folder, with only what a learner needs: no plans, and no answers left in notebooks.
"""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from loopboard.course import adapting, content, notebook, settings
from loopboard.course.course import Course
from loopboard.course.delivery import Files
from loopboard.course.lesson import Lesson
from loopboard.course.manuscript import files_named
from loopboard.course.sealing import without_solutions
from loopboard.errors import UserError
from loopboard.storage import read_bytes, read_text, write_atomically

_ORIGIN = "origin.json"  # {"format": 1, "folder": where the course was}
_FORMAT = 1
_SEALED = "# Without solutions, from"


def origin(folder: Path) -> Path | None:
    try:
        stored = json.loads((folder / content.KEPT_COURSE / _ORIGIN).read_bytes())
        path = Path(stored["folder"])
        return path if stored["format"] == _FORMAT and path.is_absolute() else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def files_of(course: Course, learner: Path | None = None, solutions: bool = True) -> Files:
    """What `learner` has already isn't worked out again."""
    solutions = solutions and course.solutions
    files: dict[str, str | bytes] = {}
    for lesson in (lesson for lesson in course.with_notebooks if lesson.is_own):
        earlier = learner and learner / content.KEPT_COURSE / "lessons" / lesson.name
        cells = notebook.cells_for(course, lesson)
        own = {name: read_bytes(path) for name, path in adapting.files_for(lesson, cells).items()}
        own |= dict(code_of(lesson, solutions, earlier))
        own["lesson.ipynb"] = notebook.as_json(cells).encode("utf-8")
        files |= {f"lessons/{lesson.name}/{name}": data for name, data in own.items()}
    tables = {name: dict(table) for name, table in course.settings.get("assignments", {}).items()}
    for name, table in tables.items():
        if "task_sheet" in table:
            assignment, table["task_sheet"] = course.assignments[name], f"sheets/{name}/sheet.md"
            files[table["task_sheet"]] = sheet = adapting.task_sheet(course, assignment)
            for other, path in adapting.files_for_sheet(assignment, sheet).items():
                files[f"sheets/{name}/{other}"] = read_bytes(path)
    resolved = {"title": course.title, "solutions": solutions, "assignments": tables}
    files[settings.FILE_NAME] = settings.as_toml(course.settings | resolved)  # last, once the rest is there
    return files


def code_of(lesson: Lesson, solutions: bool, earlier: Path | None = None) -> Iterator[tuple[str, bytes]]:
    """The files in the lesson's first folder that checking and practice need."""
    paths = [lesson.folder / "exercises.py", lesson.folder / "practice.py", *lesson.folder.glob("rules/*.py")]
    texts = {p.relative_to(lesson.folder).as_posix(): read_text(p) for p in sorted(paths) if p.is_file()}
    if "exercises.py" in texts and not solutions:  # practice makes its problems from its code, so that stays
        texts["exercises.py"] = _sealed(texts["exercises.py"], lesson, earlier)
    yield from ((name, read_bytes(path)) for name, path in files_named(lesson.folder, texts.values()).items())
    yield from ((name, text.encode("utf-8")) for name, text in texts.items())


def _sealed(source: str, lesson: Lesson, earlier: Path | None) -> str:
    """Taking solutions out means running them on every case, which is too slow for each start."""
    if source.startswith(_SEALED):
        return source
    data = [read_bytes(path) for path in files_named(lesson.folder, [source]).values()]
    stamp = f"{_SEALED} {hashlib.sha256(b''.join([source.encode(), *data])).hexdigest()}\n"
    if (
        earlier
        and (path := earlier / "exercises.py").is_file()
        and (kept := read_text(path)).startswith(stamp)
    ):
        return kept
    return stamp + without_solutions(source, lesson)


def keep(folder: Path, course: Course, files: Files) -> None:
    home = folder / content.KEPT_COURSE
    if course.folder == home:
        return
    files = {**files, _ORIGIN: json.dumps({"format": _FORMAT, "folder": str(course.folder)}) + "\n"}
    listed = [lesson.name for lesson in course.with_notebooks]
    try:
        for name, data in files.items():
            data = data if isinstance(data, bytes) else data.encode("utf-8")
            if not (home / name).is_file() or (home / name).read_bytes() != data:
                write_atomically(home / name, data)
        for path in sorted(home.rglob("*"), reverse=True):  # a folder comes after what it holds
            parts = path.relative_to(home).parts
            if "/".join(parts) in files or _serves_a_kept_notebook(parts, folder, listed):
                continue
            if path.is_file():
                path.unlink()
            elif not any(path.iterdir()):
                path.rmdir()
    except OSError as error:
        raise UserError(f"Can't write to {home}: {error.strerror}.") from None


def _serves_a_kept_notebook(parts: tuple[str, ...], folder: Path, listed: list[str]) -> bool:
    """A dropped lesson's exercises stay for as long as the learner has work in it."""
    if len(parts) < 2 or parts[0] != "lessons" or parts[1] in listed:
        return False
    return any(path.name.startswith(parts[1]) for path in folder.glob("*.ipynb"))
