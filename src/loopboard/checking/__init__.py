"""What an exercise's author imports. docs/authoring.md describes each name."""

from loopboard.checking.cases import Case, all_boards, all_rows, every, grid
from loopboard.checking.exercise import PRINTED, Exercise, FixTheBug, OrderLines, Wrong
from loopboard.checking.questions import Choose, ClickCells, FillTable, Predict

__all__ = [
    "PRINTED",
    "Case",
    "Choose",
    "ClickCells",
    "Exercise",
    "FillTable",
    "FixTheBug",
    "OrderLines",
    "Predict",
    "Wrong",
    "all_boards",
    "all_rows",
    "every",
    "grid",
]
