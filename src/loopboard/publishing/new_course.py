"""Starting an instructor's course, and copying built-in lessons into one."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from loopboard import settings_file
from loopboard.course import content, settings
from loopboard.course.course import Course, is_called
from loopboard.errors import UserError
from loopboard.storage import write_atomically
from loopboard.wording import Message

_CLUTTER = ("desktop.ini", "Thumbs.db")


def create(folder: Path, wanted: Sequence[str]) -> list[str]:
    """It writes nothing unless it can write everything, and never over a file."""
    folder, usual = folder.expanduser(), Course.load()
    names = list(dict.fromkeys(_built_in_lesson(word, usual) for word in wanted))
    sources = [content.lessons_folder() / name for name in names]
    try:
        if folder.exists() and not folder.is_dir():
            raise UserError(f"{folder} is a file. Name a new or empty folder for the course.")
        if settings.claims_to_be_a_course(folder):
            return _add_to(folder, sources)
        if any(not path.name.startswith(".") and path.name not in _CLUTTER for path in folder.glob("*")):
            raise UserError(f"{folder} holds other files. Name a new or empty folder for the course.")
        examples = sorted(filter(Path.is_dir, content.example_lessons().glob("[!_]*")))
        _copy([*examples, *sources], folder)
        lessons = [*usual.settings["lessons"], *(example.name for example in examples)]
        rubrics = [assignment.rubric for assignment in usual.assignments.values()]
        text = Message(
            "new-course.settings", lessons=lessons, reference=usual.settings["reference"], rubrics=rubrics
        )
        write_atomically(folder / settings.FILE_NAME, f"{text}\n")
    except OSError as error:
        raise UserError(f"Can't write to {folder}: {error.strerror}.") from None
    return [
        *_copied(sources, folder),
        str(Message("new-course.made", folder=str(folder), file=str(folder / settings.FILE_NAME))),
    ]


def _built_in_lesson(word: str, usual: Course) -> str:
    names = [lesson.name for lesson in usual.with_notebooks]
    for name in names:
        if is_called(name, word):
            return name
    raise UserError(f"There is no built-in lesson called {word}. {settings_file.advice_for(word, names)}")


def _add_to(folder: Path, sources: list[Path]) -> list[str]:
    if not sources:
        raise UserError(f"{folder} is a course already. To copy a lesson into it, add --lesson NAME.")
    course = Course.load(folder)
    for lesson in (*course.with_notebooks, *course.dropped):
        if lesson.is_own and lesson.name in [source.name for source in sources]:
            raise UserError(
                f"{folder} has its own {lesson.name} already. To start again, move that away first."
            )
    _copy(sources, folder)
    unlisted = [each.name for each in course.dropped if each.name in [source.name for source in sources]]
    advice = [f'Add "{name}" to the lessons in {folder / settings.FILE_NAME}.' for name in unlisted]
    return [*_copied(sources, folder), *advice]


def _copy(sources: list[Path], folder: Path) -> None:
    for source in sources:
        for path in sorted(source.rglob("*")):
            if path.suffix in (".md", ".py"):
                write_atomically(folder / "lessons" / path.relative_to(source.parent), path.read_bytes())


def _copied(sources: list[Path], folder: Path) -> Iterator[str]:
    return (f"Copied {source.name} to {folder / 'lessons' / source.name}" for source in sources)
