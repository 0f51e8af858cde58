"""Learning how one Stratagem program draws its random start, and how it wants a move."""

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache

from loopboard.grading.screens import Board, Layout, layouts
from loopboard.grading.table import Eyes, Move, Start, Step, Table
from loopboard.grading.talk import PAIRS, Talk, Template, fill, screen_of
from loopboard.grading.transcript import WAITING, CannotFollow, Turn
from loopboard.rules import stratagem
from loopboard.rules.stratagem import SIZE, Fault

CELLS = frozenset(itertools.product(range(SIZE), range(SIZE)))
_MOST_SEEDS = 400  # a fair program misses one of the 16 starts about once in 10,000,000,000
_TEMPLATES: list[Template] = [
    (PAIRS[0], PAIRS[0]),
    ("{} {} {} {}",),
    ("{}",) * 4,
    ("{},{},{},{}",),
    *((pair, pair) for pair in PAIRS[1:]),
    *((f"{pair}{between}{pair}",) for pair in PAIRS[:5] for between in (" ", ",", ", ", " -> ", ";")),
    ("(({},{}),({},{}))",),
    ("{}{} {}{}",),
    ("{}{}{}{}",),
]


class StratagemTable(Table):
    piece = "●"

    def __init__(self, talk: Talk) -> None:
        super().__init__(talk)
        self._seed = next((seed for seed in range(20) if talk.run([], seed).ending == WAITING), 0)
        self._sighted: dict[tuple[str, ...], Eyes] = {}
        self._first: tuple[Start, Move] | None = None
        found = talk.find_dialect(["4"], _TEMPLATES, self._works, (0, 0, 0, 1), self._seed)
        if found is None or self._first is None:
            raise self._give_up()
        self.opening, self.template = found
        self.learn_prompts(*self._first)
        if talk.run_afresh(self.opening, self._seed).turns != talk.run_afresh(self.opening, self._seed).turns:
            first, second = (self._start(self.opening, self._seed, afresh=True) for _ in range(2))
            if (
                any(self._start(self.opening, self._seed, afresh=True) != first for _ in range(6))
                or first != second
            ):
                reason = "Its start comes from a source of luck that can't be repeated."
                raise CannotFollow(reason, screen_of(talk.run(self.opening, self._seed), self.opening))
        self.starts: dict[Board, Start] = {}
        self.failed_seeds: list[int] = []
        for seed in range(_MOST_SEEDS):
            if start := self._start(self.opening, seed):
                self.starts.setdefault(start.board, start)
            else:
                self.failed_seeds.append(seed)
            if (len(self.starts) >= len(CELLS) and seed >= 80) or (seed >= 40 and len(self.starts) == 1):
                break

    def _start(self, opening: Sequence[str], seed: int, afresh: bool = False) -> Start | None:
        heard = (self.talk.run_afresh if afresh else self.talk.run)(opening, seed)
        board = self.see(heard.turns, SIZE, frozenset())[0] if heard.ending == WAITING else None
        return None if board is None else Start(tuple(opening), SIZE, board, seed)

    def _works(self, opening: list[str], template: Template) -> bool:
        if tuple(opening) not in self._sighted:
            self._sighted[tuple(opening)] = self._find_eyes(opening)
        self.eyes[SIZE], self.template = self._sighted[tuple(opening)], template
        for seed in range(self._seed, self._seed + 4) if self.eyes[SIZE] else ():
            start = self._start(opening, seed)
            for move in valid_moves(start.board)[:2] if start else ():
                assert start
                lines = [*opening, *fill(template, move)]
                heard, wanted = self.talk.run(lines, seed), self.after_move(start.board, move, SIZE)
                after = self.see(heard.turns[-1:], SIZE, wanted)[0]
                if len(heard.turns) > len(lines) and after not in (None, start.board) and not heard.problem:
                    self._first = start, move
                    return True
        return False

    def _find_eyes(self, opening: list[str]) -> Eyes:
        runs = [self.talk.run(opening, seed) for seed in range(self._seed, self._seed + 6)]
        games: list[list[Turn]] = [heard.turns for heard in runs if heard.ending == WAITING]
        eyes = Eyes(_calibrate(["\n".join(turn.output for turn in turns) for turns in games]))
        for name in games[0][-1].grids if games else ():
            if layout := _calibrate([turns[-1].grids.get(name, "") for turns in games]):
                eyes.memory = name, layout
                break
        return eyes

    def _give_up(self) -> CannotFollow:
        for opening, eyes in self._sighted.items():
            self.eyes[SIZE] = eyes
            if eyes and (start := self._start(opening, self._seed)):
                move = (valid_moves(start.board) or [(0, 0, 0, 1)])[0]
                attempts = [[*opening, *fill(template, move)] for template in _TEMPLATES[:4]]
                reason = f"No way of typing the jump {move[:2]} over {move[2:]} changed the board."
                return self.talk.give_up(reason, attempts, self._seed)
        return self.talk.give_up("No 4 × 4 board with an empty cell was found.", [[]], self._seed)

    def after_move(self, board: Board, move: Move, n: int) -> Board:
        start, over = (move[0], move[1]), (move[2], move[3])
        return board if fault_of(board, move) else board - {start, over} | {stratagem.landing(start, over)}

    def moves_that_change(self, board: Board, n: int) -> list[Move]:
        return valid_moves(board)

    def may_pause(self, step: Step) -> bool:
        return step.expected != step.before and bool(valid_moves(step.after))


@lru_cache(maxsize=2048)
def _as_lists(board: Board) -> list[list[bool]]:
    return [[(r, c) in board for c in range(SIZE)] for r in range(SIZE)]


def fault_of(board: Board, move: Move) -> Fault | None:
    return stratagem.find_fault(_as_lists(board), (move[0], move[1]), (move[2], move[3]))


@lru_cache(maxsize=2048)
def valid_moves(board: Board) -> list[Move]:
    return [(*start, *over) for start, over in stratagem.legal_moves(_as_lists(board))]


def _calibrate(texts: list[str]) -> Layout | None:
    """The layout that shows nearly full boards. The one that sees most starts, and single gaps, is best."""
    best, best_score = None, 0
    for layout in itertools.islice(_nearly_full(texts), 60):
        counts = [len(board) for text in texts if (board := layout.read(text)) is not None]
        score = sum(3 if count == 15 else 2 if 12 <= count <= 14 else 0 for count in counts)
        if score == 3 * len(texts):
            return layout
        if score > best_score and len(counts) == len(texts):
            best, best_score = layout, score
    return best


def _nearly_full(texts: list[str]) -> Iterator[Layout]:
    for text in list(dict.fromkeys(texts))[:2]:
        for shape, held in layouts(text, SIZE):
            piece = max(sorted(shape.symbols), key=held.count)
            if len(shape.symbols) == 2 and held.count(piece) >= 12 and piece.strip():
                yield dataclasses.replace(shape, piece=piece)
