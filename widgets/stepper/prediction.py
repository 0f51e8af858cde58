"""Predict mode: the learner clicks the cell that they think the code visits next."""

from loopboard.drawing import Cell
from loopboard.running.recording.replay import Replay, Visit

from ..base.grid import Look
from .list_view import MOST_DRAWN, cell_text


def _cell(visit: Visit) -> Cell:
    return visit.access.row or 0, visit.access.col or 0


def predictable_grid(replay: Replay) -> int | None:
    """The most visited grid, or failing that the most visited flat list."""
    fitting = {key: v for key, v in replay.visits.items() if all(max(_cell(x)) < MOST_DRAWN for x in v)}
    return max(
        fitting, key=lambda key: (fitting[key][0].access.row is not None, len(fitting[key])), default=None
    )


class Prediction:
    """One round. It moves the replay on as each answer is revealed."""

    def __init__(self, replay: Replay, grid_id: int) -> None:
        self._replay, self.grid_id = replay, grid_id
        if replay.position >= replay.visits[grid_id][-1].position:
            replay.seek(0)
        self._to_come = [visit for visit in replay.visits[grid_id] if visit.position > replay.position]
        self._asked = self._right = 0
        self._highlights: dict[Cell, Look] = {}
        self._wait_for_cell()

    @property
    def finished(self) -> bool:
        return not self._to_come

    def question(self) -> str:
        order = "next" if self._asked else "first"
        return f"Click the cell of `{self._to_come[0].access.grid}` that the code visits {order}."

    def score(self) -> str:
        return f"You predicted {self._right} of {self._asked} cells."

    def guess(self, cell: Cell) -> tuple[bool, str]:
        """Whether it was right, and where the code went. One step may visit several cells; any will do."""
        position = self._to_come[0].position
        visits = [visit for visit in self._to_come if visit.position == position]
        del self._to_come[: len(visits)]
        hit = next((visit for visit in visits if _cell(visit) == cell), None)
        self._asked += 1
        self._right += hit is not None
        self._highlights = {cell: Look("your guess", ("lb-refused",))}
        self._highlights |= {_cell(visit): Look("just visited", ("lb-chosen",)) for visit in visits}
        self._replay.seek(position)
        self._wait_for_cell()
        return hit is not None, f"it went to `{(hit or visits[0]).access.as_written()}`"

    def _wait_for_cell(self) -> None:
        """A board that is still being built may not have the next cell yet."""
        if self._to_come:
            upcoming = self._to_come[0]
            while self._value(_cell(upcoming)) is None and self._replay.position < upcoming.position - 1:
                self._replay.seek(self._replay.position + 1)

    def _value(self, cell: Cell) -> str | None:
        rows = self._replay.rows_of(self.grid_id)
        items = self._replay.lists[rows[cell[0]]] if cell[0] < len(rows) else []
        return cell_text(self._replay, items[cell[1]]) if cell[1] < len(items) else None

    def shape(self) -> tuple[range, range]:
        rows = self._replay.rows_of(self.grid_id)
        next_row, next_col = _cell(self._to_come[0]) if self._to_come else (0, 0)
        width = max(next_col + 1, *(len(self._replay.lists[row]) for row in rows))
        return range(min(MOST_DRAWN, max(next_row + 1, len(rows)))), range(min(MOST_DRAWN, width))

    def look(self, cell: Cell) -> Look:
        text, highlight = self._value(cell), self._highlights.get(cell)
        if text is None:
            return Look("no such cell", ("lb-absent",))
        return (
            Look(f"{text}, {highlight.spoken}", highlight.classes, text)
            if highlight
            else Look(text, (), text)
        )
