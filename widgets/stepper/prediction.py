"""Predict mode: the learner clicks the cell that they think the code visits next."""

from itertools import groupby
from typing import NamedTuple

from loopboard.drawing import Cell
from loopboard.phrases import count_of
from loopboard.running.recording.replay import Replay
from loopboard.running.trace import Access, Miss
from loopboard.wording import Message

from ..base.grid import Look
from .list_view import MOST_DRAWN, cell_text


class _Move(NamedTuple):
    """The cells that one step visits, or its try for a cell that isn't there."""

    position: int
    accesses: list[Access]
    miss: Miss | None = None

    def cells(self) -> list[Cell]:
        return [] if self.miss else [(access.row or 0, access.col or 0) for access in self.accesses]


def _moves_by_grid(replay: Replay) -> dict[int, list[_Move]]:
    trace, moves = replay.trace, {}
    for grid_id, visits in replay.visits.items():
        by_step = groupby(visits, key=lambda visit: visit.position)
        moves[grid_id] = [_Move(position, [visit.access for visit in found]) for position, found in by_step]
    for position, step in enumerate(trace.steps, 1):
        if step.miss and (step.site or not trace.steps_cut):  # after a gap, it isn't what comes next
            moves.setdefault(step.miss.access.grid_id, []).append(
                _Move(position, [step.miss.access], step.miss)
            )
    return {grid_id: sorted(found, key=lambda move: move.position) for grid_id, found in moves.items()}


def predictable_grid(replay: Replay) -> int | None:
    """The most visited grid, or failing that the most visited flat list."""
    fitting = {
        grid_id: [access for move in moves for access in move.accesses]
        for grid_id, moves in _moves_by_grid(replay).items()
        if all(max(cell) < MOST_DRAWN for move in moves for cell in move.cells())
    }
    return max(fitting, key=lambda key: (fitting[key][0].row is not None, len(fitting[key])), default=None)


def _missing(miss: Miss) -> str:
    return f"{Message('errors.missing-cell', **miss.facts())}."


class Prediction:
    """One round. It moves the replay on as each answer is revealed."""

    def __init__(self, replay: Replay, grid_id: int) -> None:
        self._replay, self.grid_id = replay, grid_id
        self._moves = _moves_by_grid(replay)[grid_id]
        if replay.position >= self._moves[-1].position:
            replay.seek(0)
        self._to_come = [move for move in self._moves if move.position > replay.position]
        self._told_up_to = replay.position
        self.asked = self._right = 0
        self._highlights: dict[Cell, Look] = {}
        self._wait_for_cell()

    @property
    def finished(self) -> bool:
        return not self._to_come

    @property
    def is_perfect(self) -> bool:
        return self._right == self.asked

    def question(self) -> str:
        order = "first" if self._to_come[0] is self._moves[0] else "next"
        return f"Click the cell of `{self._to_come[0].accesses[0].grid}` that the code visits {order}."

    def score(self) -> str:
        return f"You predicted {self._right} of {count_of(self.asked, 'cell')}."

    def guess(self, cell: Cell | None) -> tuple[bool, str]:
        """Whether it was right, and what happened. None guesses a miss. Of one step's cells, any will do."""
        move = self._to_come.pop(0)
        cells = move.cells()
        if move.miss:
            right, where = cell is None or self._is_the_missing_cell(cell, move.miss), _missing(move.miss)
        else:
            right = cell in cells
            went = move.accesses[cells.index(cell) if cell and right else 0]
            where = f"it went to `{went.as_written()}`."
        self.asked += 1
        self._right += right
        self._highlights = {cell: Look("your guess", ("lb-refused",))} if cell and not right else {}
        self._highlights |= {visited: Look("just visited", ("lb-chosen",)) for visited in cells}
        return right, " ".join([where, *self._move_on(move)])

    def _is_the_missing_cell(self, cell: Cell, miss: Miss) -> bool:
        """A short row leaves a gap in the grid, which can be clicked."""
        return cell == (miss.access.row or 0, miss.access.col)

    def _move_on(self, move: _Move) -> list[str]:
        """Gives what went wrong on the way that no question was about."""
        replay, trace = self._replay, self._replay.trace
        if self._to_come:
            replay.seek(min(move.position, self._to_come[0].position - 1))
        else:
            replay.seek(len(trace.steps) if trace.error else move.position)
        end = replay.position if self._to_come else len(trace.steps)
        passed, self._told_up_to = trace.steps[self._told_up_to : end], end
        self._wait_for_cell()
        news = [
            f"Line {step.line} catches an `IndexError`: {_missing(step.miss)}"
            for step in passed
            if step.site and step.miss and step.miss.access.grid_id != self.grid_id
        ][:1]
        if self.finished and trace.error:
            is_told = move.miss is not None and move.position == len(trace.steps)
            news.append("That stops the code with an `IndexError`." if is_told else trace.error.message)
        if self.finished and trace.steps_cut:
            news.append("The later steps weren't recorded.")
        return news

    def _wait_for_cell(self) -> None:
        """A board that is still being built may not have the next cell yet."""
        if self._to_come:
            upcoming = self._to_come[0]
            while not self._is_ready_for(upcoming) and self._replay.position < upcoming.position - 1:
                self._replay.seek(self._replay.position + 1)

    def _is_ready_for(self, move: _Move) -> bool:
        if move.miss is None:
            return self._value(move.cells()[0]) is not None
        missed = self._replay.lists[move.miss.access.list_id]
        return len(missed) == move.miss.length and self.grid_id in self._replay.drawn()

    def _value(self, cell: Cell) -> str | None:
        rows = self._replay.rows_of(self.grid_id)
        items = self._replay.lists[rows[cell[0]]] if cell[0] < len(rows) else []
        return cell_text(self._replay, items[cell[1]]) if cell[1] < len(items) else None

    def shape(self) -> tuple[range, range]:
        rows = self._replay.rows_of(self.grid_id)
        upcoming = self._to_come[0].cells() if self._to_come else []
        next_row, next_col = upcoming[0] if upcoming else (0, 0)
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
