"""A learner's practice, kept in a file beside their progress."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from loopboard.course.shared_file import SharedFile, build
from loopboard.practice.drill import KINDS, TOP_LEVEL
from loopboard.practice.history import History

FILE_NAME = "loopboard-practice.json"


class PracticeLog(SharedFile[History]):
    format = 1

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME)

    def note_exercise_mistake(self, exercise: str, mistake: str | None) -> None:
        if mistake and mistake not in self.read().in_exercises.get(exercise, ()):
            self.save(
                lambda history: history.note_mistake(mistake, history.in_exercises.setdefault(exercise, []))
            )

    def _empty(self) -> History:
        return History()

    def _parsed(self, stored: dict[str, Any]) -> History:
        history: History = build(History, {name: part for name, part in stored.items() if name != "format"})
        recipes = [turn.recipe for turn in history.turns]
        levels = {standing.level for standing in history.topics.values()} | {
            recipe.level for recipe in recipes
        }
        if not levels <= set(range(1, TOP_LEVEL + 1)) or any(recipe.kind not in KINDS for recipe in recipes):
            raise ValueError
        return history

    def _stored(self, contents: History) -> dict[str, Any]:
        return asdict(contents)
