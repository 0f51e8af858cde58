"""Which problem comes next."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from loopboard.errors import UserError
from loopboard.practice.drill import READING, TOP_LEVEL, Topic
from loopboard.practice.history import History, Standing
from loopboard.practice.problems import Problem, Recipe, make, recipes

_ROLLS = 5
_SHOWS_THE_SLIP = 0.35  # how often code for reading has the slip in it, above level 1
# Each of these multiplies a problem's chance.
_FOR_EACH_MISTAKE = 3
_FOR_EACH_LEVEL_DOWN = 0.1
_JUST_SEEN = 0.1
_KIND_IS_TICKED = 0.02
_TOPIC_IS_SECURE = 0.3


def next_problem(topics: Sequence[Topic], history: History, dice: Random) -> Problem:
    by_name = {topic.name: topic for topic in topics}
    recent = [turn.recipe for turn in history.turns if turn.recipe.topic in by_name][-3:]
    for _ in range(_ROLLS):
        seed = dice.randrange(10**9)
        chances = {r: c for topic in topics for r, c in _chances(topic, history, recent, seed).items()}
        while chances:
            [recipe] = dice.choices(list(chances), list(chances.values()))
            del chances[recipe]
            topic = by_name[recipe.topic]
            problem = make(topic, recipe)
            if problem is None:
                continue
            may_slip = recipe.level > 1 and problem.drill.task and recipe.kind in READING
            if may_slip and dice.random() < _SHOWS_THE_SLIP:
                return make(topic, replace(recipe, with_slip=True)) or problem
            return problem
    raise UserError(f"The fault is in the topic {topics[0].name}: none of its slips changes an answer.")


def _chances(topic: Topic, history: History, recent: list[Recipe], seed: int) -> dict[Recipe, float]:
    standing = history.standing(topic.name)
    generators = topic.generators(standing.level)
    shares = [_FOR_EACH_LEVEL_DOWN ** (standing.level - level) for level, _ in generators]
    chances = {}
    for share, (_, generator) in zip(shares, generators, strict=True):
        for recipe, drill in recipes(topic, generator.__name__, seed, standing.level):
            if not recent and recipe.kind not in READING:  # a gentle start
                continue
            leaning = max(history.leanings.get(drill.slips[recipe.slip].mistake or "", 0), 0)
            chance = share / sum(shares) / len(drill.slips) * (1 + _FOR_EACH_MISTAKE * leaning)
            chances[recipe] = chance * _freshness(recipe, recent) * _need(recipe, standing)
    return chances


def _freshness(recipe: Recipe, recent: list[Recipe]) -> float:
    same_kind = [other for other in recent if other.kind == recipe.kind]
    same_code = [o for o in recent[-2:] if (o.topic, o.generator) == (recipe.topic, recipe.generator)]
    return _JUST_SEEN ** (len(same_kind) + len(same_code))


def _need(recipe: Recipe, standing: Standing) -> float:
    if standing.secure:
        return _TOPIC_IS_SECURE
    return _KIND_IS_TICKED if standing.level == TOP_LEVEL and recipe.kind in standing.kinds else 1
