"""A recipe in, a problem out. The same recipe always gives the same problem."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any

from loopboard.checking.exercise import Exercise
from loopboard.checking.questions import Question
from loopboard.errors import UserError
from loopboard.practice import writing
from loopboard.practice.drill import CLICK, KINDS, MEND, PREDICT, READING, TABLE, TOP_LEVEL, Drill, Topic
from loopboard.practice.reading import Reading
from loopboard.practice.slips import Slip

_SEEDS_TRIED = 30


@dataclass(frozen=True)
class Recipe:
    topic: str
    generator: str
    seed: int
    slip: int  # which of the drill's slips is the point
    kind: str
    level: int
    with_slip: bool = False  # for reading: the code on show has the slip in it

    @property
    def name(self) -> str:
        return f"{self.topic}-{self.generator}-{self.seed}-{self.slip}-{self.kind}"


@dataclass(frozen=True)
class Problem:
    recipe: Recipe
    drill: Drill
    slip: Slip
    task: Question | Exercise


def roll(topic: Topic, generator: str, seed: int) -> Drill | None:
    """None if the topic has lost that generator."""
    found = next((each for _, each in topic.generators() if each.__name__ == generator), None)
    try:
        return found(Random(f"{generator} {seed}")) if found else None
    except Exception as error:  # an instructor's generator is code too
        reason = error if isinstance(error, UserError) else repr(error)
        raise UserError(f"The fault is in the topic {topic.name}: `{generator}` failed. {reason}") from error


def make(topic: Topic, recipe: Recipe) -> Problem | None:
    """None if this version has no such problem that shows its point."""
    drill = roll(topic, recipe.generator, recipe.seed)
    if drill is None or recipe.slip not in range(len(drill.slips)):
        return None
    slip, name = drill.slips[recipe.slip], recipe.name
    task: Question | Exercise | None = None
    if recipe.kind in READING:
        reading = Reading(drill, slip, recipe.with_slip, recipe.level, name, Random(name))
        task = {PREDICT: reading.predict, CLICK: reading.click, TABLE: reading.table}[recipe.kind]()
    elif recipe.kind == MEND and drill.task:
        task = writing.mend(drill, slip, name)
    elif drill.task:
        task = writing.write(drill, slip, name, recipe.level)
    return Problem(recipe, drill, slip, task) if task else None


def recipes(topic: Topic, generator: str, seed: int, level: int) -> Iterator[tuple[Recipe, Drill]]:
    """One for each slip and each kind. Not all of them will make a problem."""
    if drill := roll(topic, generator, seed):
        for slip in range(len(drill.slips)):
            yield from ((Recipe(topic.name, generator, seed, slip, kind, level), drill) for kind in KINDS)


@cache
def kinds_of(topic: Topic) -> list[str]:
    """An instructor's topic may not have all five."""
    names = [generator.__name__ for _, generator in topic.generators()]
    tried = [
        recipe for seed in range(3) for name in names for recipe, _ in recipes(topic, name, seed, TOP_LEVEL)
    ]
    return [kind for kind in KINDS if any(make(topic, recipe) for recipe in tried if recipe.kind == kind)]


def worksheet(topic: Topic, dice: Random) -> list[Question]:
    """What the topic lists; or else each generator's code, to predict."""
    wanted = topic.worksheet or [(generator, PREDICT) for _, generator in topic.generators()]
    return [_for_paper(topic, dice, *entry) for entry in wanted]


def _for_paper(topic: Topic, dice: Random, generator: Any, kind: str, mistake: str = "") -> Question:
    for _ in range(_SEEDS_TRIED if kind in READING else 0):
        options = [
            replace(recipe, with_slip=bool(mistake))
            for recipe, drill in recipes(topic, generator.__name__, dice.randrange(10**9), TOP_LEVEL)
            if recipe.kind == kind and mistake in ("", drill.slips[recipe.slip].mistake)
        ]
        problem = make(topic, dice.choice(options)) if options else None
        # With no choices to pick from, a crash would be a trick question.
        if problem and isinstance(problem.task, Question) and not problem.task.trace.error:
            return problem.task
    raise UserError(
        f"The worksheet of {topic.name} asks `{generator.__name__}` for a problem that it can't make."
    )
