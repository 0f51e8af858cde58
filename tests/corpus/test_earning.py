"""No point is unearned: the marker against plain oracles, on spoilt copies of right programs.

Each run takes a seeded sample of each kind of copy. Set LOOPBOARD_EVERY_SLIP to try them all.
"""

import os
import random

import pytest

import oracles
import spoiling
from helpers import sample
from loopboard.course.catalog import assignments
from loopboard.games.registry import mark

SEEN = {"angry-queens": oracles.queens_items_seen, "stratagem": oracles.stratagem_items_seen}
PLAYS_RIGHTLY = {"angry-queens": oracles.queens_plays_rightly, "stratagem": oracles.stratagem_plays_rightly}
NOT_ABOUT_MOVES = {"intro", "size", "position", "replay", "setup", "message"}
RUBRICS = {name: assignments()[name].rubric for name in SEEN}
BASES = {name: sample(f"bases/{rubric.game}.py") for name, rubric in RUBRICS.items()}


def copies(spoil, most):
    cases = []
    for name, base in BASES.items():
        found = list(spoil(base).items())
        if not os.environ.get("LOOPBOARD_EVERY_SLIP"):
            found = random.Random(0).sample(found, most)
        cases += [pytest.param(name, source, id=f"{name}-{label}") for label, source in found]
    return cases


@pytest.mark.parametrize("name", SEEN)
def test_the_oracles_see_all_of_a_right_program(name):
    assert SEEN[name](BASES[name]) == set(RUBRICS[name].items)
    assert PLAYS_RIGHTLY[name](BASES[name], random.Random(0))


@pytest.mark.parametrize(
    ("name", "source"), copies(spoiling.cut_short, most=25) + copies(spoiling.without_a_statement, most=25)
)
def test_what_cannot_be_seen_earns_nothing(name, source):
    assessment = mark(RUBRICS[name], source)
    assert assessment.status == "graded", assessment.reason
    awarded = RUBRICS[name].award(assessment)
    assert {item.id for item in awarded if item.points} <= SEEN[name](source)
    explained = {each.item for each in [*assessment.losses, *assessment.unreached]}
    assert {item.id for item in awarded if item.points < item.max_points} == explained


@pytest.mark.parametrize(("name", "source"), copies(spoiling.with_a_slip, most=20))
def test_a_slip_costs_points_just_when_it_spoils_a_long_game(name, source):
    assessment = mark(RUBRICS[name], source)
    if assessment.status == "review":  # as when each queen lands on the wrong square
        assert "couldn't read" in str(assessment.reason) and not PLAYS_RIGHTLY[name](source, random.Random(0))
        return
    lost = {item.id for item in RUBRICS[name].award(assessment) if item.points < item.max_points}
    if not PLAYS_RIGHTLY[name](source, random.Random(0)):
        assert lost
    elif name == "angry-queens":  # some of Stratagem's rules show on too few boards for random games to find
        assert lost <= NOT_ABOUT_MOVES
