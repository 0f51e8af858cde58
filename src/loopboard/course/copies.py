"""Which copy of a lesson holds an exercise. An upgrade puts the new one beside one that was edited."""

import glob
import json
import re
from pathlib import Path

from loopboard.checking.task import Task
from loopboard.course.catalog import Lesson
from loopboard.course.standing import added_since_first_edition

_ASKED = re.compile(r"%(?:check|question|play) +([\w-]+)")


class Copies:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read: dict[str, dict[str, set[str]]] = {}

    def holding(self, lesson: Lesson, task: Task | None = None) -> str:
        """The file to open. The learner's own comes first, because their answers are in it."""
        own = f"{lesson.name}.ipynb"
        if task is None or task not in added_since_first_edition(lesson):
            return own
        return next((name for name, asked in self._of(lesson).items() if task.name in asked), own)

    def lacks_the_new(self, lesson: Lesson) -> bool:
        """True if no copy has any exercise that the lesson has gained."""
        added = {task.name for task in added_since_first_edition(lesson)}
        return bool(added) and not any(added & asked for asked in self._of(lesson).values())

    def _of(self, lesson: Lesson) -> dict[str, set[str]]:
        if lesson.name not in self._read:
            beside = sorted(self._folder.glob(f"{glob.escape(lesson.name)}-new*.ipynb"))
            self._read[lesson.name] = {
                p.name: _asked_in(p) for p in [self._folder / f"{lesson.name}.ipynb", *beside]
            }
        return self._read[lesson.name]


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
