"""Predict mode: each question, its right cells, and all that is said about an answer."""

from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from loopboard.running.player.lists import MOST_DRAWN
from loopboard.running.recording.replay import Replay
from loopboard.running.recording.visits import Cell, cell_of
from loopboard.running.trace import Access, Miss, Trace
from loopboard.wording import Message

_FILLED_BY_THE_PAGE = ("right", "wrong", "shown", "score", "score-of-one", "switch-off")


class _Move(NamedTuple):
    """The cells that one step visits, or its try for a cell that isn't there."""

    position: int
    accesses: list[Access]
    miss: Miss | None = None

    def cells(self) -> list[Cell]:
        return [] if self.miss else [cell_of(access) for access in self.accesses]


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


class Prediction:
    """About the most visited grid, or failing that the most visited flat list."""

    def __init__(self, replay: Replay) -> None:
        self._trace: Trace = replay.trace
        fitting = [
            moves
            for moves in _moves_by_grid(replay).values()
            if all(max(cell) < MOST_DRAWN for move in moves for cell in move.cells())
        ]
        self._moves = max(fitting, key=_interest, default=[])

    def grid(self) -> dict[int, list[str]]:
        """Its id and its name, if there is one."""
        return {move.accesses[0].grid_id: [move.accesses[0].grid] for move in self._moves[:1]}

    def data(self) -> dict[str, Any]:
        trace = self._trace
        if not self._moves:
            return {
                "refusal": str(Message("predict.needs-a-list", error=trace.error and trace.error.message))
            }
        (grid_id,), replay = self.grid(), Replay(trace)
        moves: list[dict[str, Any]] = []
        told_up_to = 0
        for move, following in zip(self._moves, [*self._moves[1:], None], strict=True):
            while not _is_ready_for(replay, move) and replay.position < move.position - 1:
                replay.seek(replay.position + 1)  # a board that is still being built may lack the cell
            asked_at = replay.position
            replay.seek(min(move.position, following.position - 1) if following else move.position)
            end = replay.position if following else len(trace.steps)
            news = self._caught(grid_id, told_up_to, end) + ([] if following else self._ending(move))
            told_up_to = end
            moves.append(
                {
                    "position": move.position,
                    "askedAt": asked_at,
                    "question": _question(move.accesses[0].grid, not moves),
                    "answers": _answers(move),
                    "news": news,
                }
            )
        words = {name: str(Message(f"predict.{name}")) for name in _FILLED_BY_THE_PAGE}
        ends_at = len(trace.steps) if trace.error else self._moves[-1].position
        return {"grid": grid_id, "moves": moves, "endsAt": ends_at, "words": words}

    def _caught(self, grid_id: int, start: int, end: int) -> list[str]:
        """What went wrong on the way that no question was about."""
        for step in self._trace.steps[start:end]:
            if step.site and step.miss and step.miss.access.grid_id != grid_id:
                return [str(Message("predict.caught", line=step.line, missing=_missing(step.miss)))]
        return []

    def _ending(self, move: _Move) -> list[str]:
        trace, news = self._trace, []
        if trace.error:
            is_told = move.miss is not None and move.position == len(trace.steps)
            news.append(str(Message("predict.stops")) if is_told else trace.error.message)
        if trace.steps_cut:
            news.append(str(Message("predict.cut")))
        return news


def _interest(moves: list[_Move]) -> tuple[bool, int]:
    return moves[0].accesses[0].row is not None, sum(len(move.accesses) for move in moves)


def _answers(move: _Move) -> list[tuple[Cell | None, str]]:
    """Each right answer, and what to say of it. None is Off the board. Of one step's cells, any will do."""
    if not move.miss:
        return [(cell_of(access), _went(access.as_written())) for access in move.accesses]
    missed, words = move.miss.access, _missing(move.miss)
    if missed.col is None:
        return [(None, words)]
    return [(None, words), (cell_of(missed), words)]  # a short row leaves a gap, which can be clicked


def _is_ready_for(replay: Replay, move: _Move) -> bool:
    access = move.accesses[0]
    if move.miss:
        return len(replay.lists[access.list_id]) == move.miss.length and access.grid_id in replay.drawn()
    rows, (row, col) = replay.rows_of(access.grid_id), cell_of(access)
    return row < len(rows) and col < len(replay.lists[rows[row]])


def _missing(miss: Miss) -> str:
    return f"{Message('errors.missing-cell', **miss.facts())}."


@lru_cache(maxsize=64)
def _question(grid: str, is_first: bool) -> str:
    return str(Message("predict.question", grid=grid, is_first=is_first))


@lru_cache(maxsize=1024)
def _went(cell: str) -> str:
    return str(Message("predict.went", cell=cell))
