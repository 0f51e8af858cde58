"""Where a returning learner left off."""

import re
from pathlib import Path

from loopboard.course.standing import standings, what_next
from loopboard.course.workspace import Workspace

_HAS_RUN = re.compile(rb'"execution_count": *\d')


def last_notebook(folder: Path) -> Path:
    """The one that was saved last after being run; failing that, the one with the next exercise."""
    try:
        for path in sorted(folder.glob("*.ipynb"), key=lambda path: -path.stat().st_mtime):
            if _HAS_RUN.search(path.read_bytes()):
                return path
    except OSError:
        pass
    course = Workspace(folder)
    upcoming = what_next(standings(course.catalog.lessons, course.progress.read()))
    if upcoming and (path := folder / f"{upcoming.lesson.name}.ipynb").exists():
        return path
    return folder / course.catalog.lessons[0].notebook
