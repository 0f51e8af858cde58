"""The built-in exercises' cases miss nothing: a slip in a solution fails, or changes no result."""

import pytest

from loopboard.checking import Exercise
from loopboard.checking.cases import is_grid
from loopboard.checking.mending import mutants
from loopboard.course.catalog import Catalog
from loopboard.rules import stratagem

EXERCISES = [task for lesson in Catalog().lessons for task in lesson.tasks if isinstance(task, Exercise)]
TAKE_ANY_SQUARE = ("on-board", "on-board-function", "jump-valid", "book-seat")


def can_happen(exercise, given):
    """Made-up cases mix values freely, so some break what the task promises."""
    if exercise.name in TAKE_ANY_SQUARE:
        return True
    if exercise.name == "mow-square":
        distance = abs(given["to_row"] - given["row"]) + abs(given["to_col"] - given["col"])
        return distance == 1 and given["board"][given["row"]][given["col"]] == "M"
    if exercise.name == "make-jump":
        move = (given["from_row"], given["from_col"]), (given["over_row"], given["over_col"])
        return move in stratagem.legal_moves(given["board"])
    for table in filter(is_grid, given.values()):
        if given.get("row", 0) >= len(table) or given.get("col", 0) >= len(table[0]):
            return False
    size = given.get("n") or len(given.get("board", ()))
    return not size or all(given.get(name, 0) < size for name in ("row", "col"))


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.name)
def test_every_mutant_that_behaves_differently_fails(exercise):
    assert list(mutants.gaps(exercise, lambda case: can_happen(exercise, case.given))) == []
