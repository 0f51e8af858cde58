"""The course folder that a notebook or a command is working in."""

import contextlib
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from loopboard.checking.exercise import Exercise
from loopboard.checking.judge import check
from loopboard.checking.verdict import NOT_ATTEMPTED, PASSED, Verdict
from loopboard.course import settings
from loopboard.course.assignment import Assignment
from loopboard.course.catalog import Catalog
from loopboard.course.practice_log import PracticeLog
from loopboard.course.progress import FILE_NAME, Progress
from loopboard.errors import UserError

SETTINGS = settings.FILE_NAME
_SIGNS = (".loopboard", SETTINGS, FILE_NAME)


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.progress = Progress(folder)
        self.practice = PracticeLog(folder)
        self._held: Catalog | None = None

    @property
    def catalog(self) -> Catalog:
        """As the files are now, since an instructor may be editing them."""
        return self._held or Catalog(self.folder)

    @contextlib.contextmanager
    def reading_the_course_once(self) -> Iterator[None]:
        """For work that looks at it often. On the site, each look at a file is a trip to the page."""
        before, self._held = self._held, self.catalog
        try:
            yield
        finally:
            self._held = before

    def exercise(self, name: str) -> Exercise:
        task = self.catalog.find(name)
        if isinstance(task, Assignment):
            raise UserError(f"{name} is a whole program, so it can't stand in for a part of a game.")
        if not isinstance(task, Exercise):
            raise UserError(f"{name} is answered by clicking. In a notebook, run %question {name}")
        return task

    def rules_named(self, name: str) -> Path | None:
        """A module in some lesson's folder `rules`. The learner's folder's own come first."""
        course = self.catalog.course
        paths = [path for path in sorted(self.folder.glob("lessons/*/rules/*.py")) if path.stem == name]
        paths += [
            each.rules[name] for each in (*course.with_notebooks, *course.dropped) if name in each.rules
        ]
        return next(iter(paths), None)

    def locate(self, name: str) -> Path:
        """A file named from the working directory, or else from the course folder."""
        in_course = not os.path.exists(name) and os.path.exists(self.folder / name)
        return self.folder / name if in_course else Path(name)

    def check(self, exercise: Exercise, source: str) -> Verdict:
        verdict = check(exercise, source)
        self.note(exercise.name, verdict, source)
        return verdict

    def note(self, name: str, verdict: Verdict, source: str = "", answer: object = None) -> None:
        if verdict.status != NOT_ATTEMPTED:
            self.progress.note_attempt(name, verdict.status == PASSED, source, answer, verdict.mistake)
            self.note_mistake(name, verdict.mistake)

    def note_mistake(self, name: str, mistake: str | None) -> None:
        """So that practice can lean towards it, and an instructor can see it."""
        self.progress.note_mistake(name, mistake)
        self.practice.note_exercise_mistake(name, mistake)

    def why_no_solutions(self) -> str:
        """Empty if solutions may be shown. A setting that can't be read was probably meant to hide them."""
        try:
            allowed = settings.read(self.folder).get("solutions", True)
        except UserError as error:
            return _off_because(str(error), self.folder)
        catalog = self.catalog
        if catalog.problem:
            return _off_because(catalog.problem, self.folder)
        return "" if allowed and catalog.course.solutions else "Your instructor has turned solutions off."


def _off_because(problem: str, folder: Path) -> str:
    briefly = problem.replace(os.path.join(folder, ""), "")
    return f"Solutions are off, because the settings can't be understood. {briefly}"


def current() -> Workspace:
    """The nearest course folder at or above the working directory, or else that directory itself."""
    if named := os.environ.get("LOOPBOARD_FOLDER"):
        return _open(Path(named).resolve())
    here = Path.cwd()
    marked = (folder for folder in (here, *here.parents) if any(os.path.exists(folder / s) for s in _SIGNS))
    return _open(next(marked, here))


_open = cache(Workspace)  # progress that couldn't be saved lives on in it
