"""Which copy of a lesson holds an exercise. An upgrade puts the new one beside one that was edited."""

import json
import re
from functools import cache
from pathlib import Path

from loopboard.checking.task import Task
from loopboard.course.catalog import Lesson
from loopboard.course.standing import added_since_first_edition

_ASKED = re.compile(r"%(?:check|question|play) +([\w-]+)")


class Copies:
    """Reading a file is slow on the site, so a notebook is opened only when there is a doubt."""

    def __init__(self, folder: Path) -> None:
        self._beside = sorted(path.name for path in folder.glob("*-new*.ipynb"))
        self._asked_in = cache(lambda name: _asked_in(folder / name))

    def holding(self, lesson: Lesson, task: Task | None = None) -> str:
        """The file to open. The learner's own comes first, because their answers are in it."""
        own, *others = names = self._names(lesson)
        if task is None or not others or not (lesson.is_own or task in added_since_first_edition(lesson)):
            return own
        return next((name for name in names if task.name in self._asked_in(name)), own)

    def elsewhere(self, lesson: Lesson, tasks: list[Task]) -> list[str]:
        """The files that hold these, apart from the learner's own."""
        return sorted({self.holding(lesson, task) for task in tasks} - {self.holding(lesson)})

    def absent(self, lesson: Lesson, is_returning: bool) -> list[Task]:
        """The exercises that the lesson has gained, and that no copy has."""
        if lesson.is_own:  # its instructor may add one at any time
            held = self._held(lesson)
            return [task for task in lesson.tasks if task.name in lesson.asked and task.name not in held]
        added = added_since_first_edition(lesson) if is_returning else []
        return [] if any(task.name in self._held(lesson) for task in added) else added

    def _held(self, lesson: Lesson) -> set[str]:
        return {name for copy in self._names(lesson) for name in self._asked_in(copy)}

    def _names(self, lesson: Lesson) -> list[str]:
        return [f"{lesson.name}.ipynb", *(n for n in self._beside if n.startswith(f"{lesson.name}-new"))]


def _asked_in(path: Path) -> set[str]:
    try:
        # A saved progress panel names every question, so only the cells' own text counts.
        return {
            name
            for cell in json.loads(path.read_bytes())["cells"]
            for name in _ASKED.findall("".join(cell["source"]))
        }
    except (OSError, ValueError, KeyError, TypeError):
        return set()
