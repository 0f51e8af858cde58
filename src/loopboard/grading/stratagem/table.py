"""Learning how one Stratagem program draws its random start, and how it wants a move."""

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache

from loopboard.grading.screens import Board, Layout, layouts
from loopboard.grading.table import Eyes, Move, Start, Step, Table, shown_in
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
        self.is_transposed = False
        self._first: tuple[Start, Move] | None = None
        found = talk.find_dialect(["4"], _TEMPLATES, self._works, self._sample_move, self._seed)
        if found is None or self._first is None:
            raise self._give_up()
        self.opening, self.template = found
        first_start, first_move = self._first
        self.learn_prompts(first_start, first_move)
        again = self.play(dataclasses.replace(first_start, lines=tuple(self.opening)), [first_move])
        if all(step.after == step.before for step in again):
            attempt = [*self.opening, *self.lines_for(first_move)]
            raise talk.give_up("A first move that had worked didn't work again.", [attempt], first_start.seed)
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

    def _look_after(self, opening: list[str]) -> Eyes:
        if tuple(opening) not in self._sighted:
            self._sighted[tuple(opening)] = self._find_eyes(opening)
        self.eyes[SIZE], self.is_transposed = self._sighted[tuple(opening)], False
        return self.eyes[SIZE]

    def _sample_move(self, opening: list[str]) -> Move:
        start = self._start(opening, self._seed) if self._look_after(opening) else None
        return (valid_moves(start.board if start else CELLS) or [(0, 0, 0, 1)])[0]

    def _works(self, opening: list[str], template: Template) -> bool:
        """Best is a jump that comes out just right. Failing that, any that changes the board."""
        eyes, self.template = self._look_after(opening), template
        jumps = list(self._first_jumps(opening)) if eyes else []
        if eyes.screen and not any(right and _transposed(s.board) != s.board for s, _, right in jumps):
            self.is_transposed = True
            mirrored = [
                (s, move)
                for s, move, right in self._first_jumps(opening)
                if right and _transposed(s.board) != s.board
            ]
            self.is_transposed = bool(mirrored)
            if mirrored:
                self._first, self.eyes[SIZE] = mirrored[0], Eyes(eyes.screen)
                return True
        self._first = jumps[0][:2] if jumps else None
        return bool(jumps)

    def _first_jumps(self, opening: list[str]) -> Iterator[tuple[Start, Move, bool]]:
        """Those that change the board, and whether each does so rightly."""
        starts = filter(None, (self._start(opening, seed) for seed in range(self._seed, self._seed + 12)))
        for start in itertools.islice((start for start in starts if valid_moves(start.board)), 4):
            for move in valid_moves(start.board)[:2]:
                lines, wanted = [*opening, *self.lines_for(move)], self.after_move(start.board, move, SIZE)
                heard = self.talk.run(lines, start.seed)
                after = self.see(heard.turns[-1:], SIZE, wanted)[0]
                if len(heard.turns) > len(lines) and after not in (None, start.board) and not heard.problem:
                    yield start, move, after == wanted

    def as_meant(self, board: Board, expected: Board, n: int, on_screen: bool) -> Board:
        return _transposed(board) if self.is_transposed and on_screen else board

    def _find_eyes(self, opening: list[str]) -> Eyes:
        runs = [self.talk.run(opening, seed) for seed in range(self._seed, self._seed + 6)]
        games: list[list[Turn]] = [heard.turns for heard in runs if heard.ending == WAITING]
        eyes = Eyes(_calibrate(list(map(shown_in, games))))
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


def _transposed(board: Board) -> Board:
    return frozenset((col, row) for row, col in board)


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
    samples = list(dict.fromkeys(texts))[:3]
    for text in samples:
        for shape, held in layouts(text, SIZE):
            piece = max(sorted(shape.symbols), key=held.count)
            if len(shape.symbols) == 2 and held.count(piece) >= 12 and piece.strip():
                yield dataclasses.replace(shape, piece=piece)
    # Pieces may be drawn in several ways. Then the gap is the lone symbol that moves from game to game.
    for shape, held in layouts(samples[0], SIZE, samples[1], len(CELLS)) if samples[1:] else ():
        lone = [symbol for symbol in shape.symbols if held.count(symbol) == 1]
        lone = lone if len(lone) == 1 else [symbol for symbol in lone if not symbol.isalnum()]
        layout = dataclasses.replace(shape, hole=lone[0]) if len(lone) == 1 else None
        if layout and len(set(map(layout.read, samples))) == len(samples):
            yield layout
