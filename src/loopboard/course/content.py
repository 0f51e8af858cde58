"""Where the built-in course's files are, in a checkout or an installed copy."""

from importlib.resources import files
from pathlib import Path

CHECK_CELL = "check-"  # and then the exercise's name: the id of its cell in a built notebook
FIRST_EDITION = "first_edition.toml"  # beside the lessons
KEPT_COURSE = Path(".loopboard", "course")  # in a learner's folder


def lessons_folder() -> Path:
    return Path(str(files("loopboard.lessons")))


def notebooks_folder() -> Path:
    return Path(str(files("loopboard.notebooks")))


def lessons() -> list[Path]:
    """Each lesson's folder, in course order."""
    return sorted(path.parent for path in lessons_folder().glob("*/lesson.md"))


def notebooks() -> list[Path]:
    return sorted(notebooks_folder().glob("*.ipynb"))


def assignments() -> list[Path]:
    return sorted(path.parent for path in lessons_folder().glob("assignments/*/starter.py"))


def program_file(assignment: str) -> str:
    """Where the learner writes it, from their course folder."""
    return f"assignments/{assignment.replace('-', '_')}.py"


def example_lessons() -> Path:
    """What `loopboard new` puts in a course."""
    return lessons_folder() / "_example"
