"""Learning how one Angry Queens program asks and draws, by placing a first queen on known squares."""

import dataclasses
import itertools
import re
from collections.abc import Callable, Sequence

from loopboard.drawing import Cell
from loopboard.grading.screens import Board, Layout, layouts
from loopboard.grading.table import Eyes, Move, Start, Step, Table
from loopboard.grading.talk import PAIRS, Talk, Template, fill
from loopboard.grading.transcript import WAITING, Turn
from loopboard.phrases import reaches

_TEMPLATES: list[Template] = [(PAIRS[0],), ("{}", "{}"), *((pair,) for pair in PAIRS[1:])]
_FIRST_SQUARES = [(1, 2), (2, 1), (1, 3), (3, 2), (2, 2), (1, 1), (0, 1), (2, 0), (0, 0), (3, 3)]
_MOST_LAYOUTS = 300
UPRIGHT, SWAPPED, UPSIDE_DOWN, FROM_ONE, SHARED = (
    "upright",
    "swapped",
    "upside down",
    "from one",
    "shared rows",
)
# Where a program might put the queen that was asked for at (r, c).
_WAYS: dict[str, Callable[[int, int, int], set[Cell]]] = {
    UPRIGHT: lambda r, c, n: {(r, c)},
    FROM_ONE: lambda r, c, n: {((r - 1) % n, (c - 1) % n)},
    SWAPPED: lambda r, c, n: {(c, r)},
    UPSIDE_DOWN: lambda r, c, n: {(n - 1 - r, c)},
    SHARED: lambda r, c, n: {(row, c) for row in range(n)},
}


class QueensTable(Table):
    piece = "♛"

    def __init__(self, talk: Talk) -> None:
        super().__init__(talk)
        self.screen_way = self.memory_way = UPRIGHT
        self.n, self.first_number, self.column_first = 4, 0, False
        self.good_square: Cell = _FIRST_SQUARES[0]  # one that a first queen is known to land on
        found = talk.find_dialect(["4", "5"], _TEMPLATES, self._works, lambda _: (1, 2))
        if found is None:
            openings = [lines for lines in talk.openings(["4"]) if "4" in lines][:1] or [["4"]]
            attempts = [[*openings[0], *fill(template, (1, 2))] for template in _TEMPLATES[:3]]
            raise talk.give_up("No way of typing a size and a position led to a queen on a board.", attempts)
        self.opening, self.template = found
        self._settle_numbering()
        if self.learn_prompts(Start(tuple(self.opening), self.n, frozenset()), self.good_square):
            # The board may come only after the prompt that was just got past.
            self.eyes = {self.n: self._find_eyes(self.opening, self.template, self.n, list(_WAYS), False)}
        self.size_at = self._find_size_line()
        self.size_site = talk.run(self.opening).turns[self.size_at].site
        if not any(step.after for step in self.play(self.start(self.n), [self.good_square])):
            attempt = [*self.opening, *self.lines_for(self.good_square)]
            raise talk.give_up("A first move that had worked didn't work again.", [attempt])

    def _works(self, opening: list[str], template: Template) -> bool:
        for n in (4, 5):
            if str(n) in opening and (eyes := self._find_eyes(opening, template, n, list(_WAYS), True)):
                self.n, self.eyes = n, {n: eyes}
                return True
        return False

    def _settle_numbering(self) -> None:
        """Rows from 1, or the column first, change what is typed; every other item can still be judged."""
        way = self.screen_way if self.eyes[self.n].screen else self.memory_way
        asked = self.talk.run(self.opening).turns[-1].output.lower().rstrip().rpartition("\n")[2]
        self.first_number = int(way == FROM_ONE and self._counts_from_one())
        self.column_first = way == SWAPPED and bool(re.match(r"((?!row).)*\bcol", asked))
        if self.first_number or self.column_first:
            self.screen_way, self.memory_way = (
                UPRIGHT if w == way else w for w in (self.screen_way, self.memory_way)
            )
            self.good_square = min(_WAYS[way](self.good_square[0], self.good_square[1], self.n))

    def _counts_from_one(self) -> bool:
        """Rather than drawing each queen one square out of place."""
        return self.memory_way == FROM_ONE or not self.eyes[self.n].memory

    def _find_size_line(self) -> int:
        """A name may have been given the same number as the size."""
        places = [i for i, line in enumerate(self.opening) if line == str(self.n)]

        def after(i: int, size: int) -> list[Turn]:
            lines = [*self.opening[:i], str(size), *self.opening[i + 1 :], *self.lines_for(self.good_square)]
            return self.talk.run(lines).turns

        def shape(turns: list[Turn]) -> object:
            return [(len(turn.output), turn.site, turn.grids) for turn in turns]

        return next((i for i in places if shape(after(i, self.n)) != shape(after(i, 6))), places[-1])

    def opening_for(self, *sizes: object) -> tuple[str, ...]:
        return (*self.opening[: self.size_at], *map(str, sizes), *self.opening[self.size_at + 1 :])

    def start(self, n: int) -> Start:
        return Start(self.opening_for(n), n, frozenset())

    def can_see(self, n: int) -> bool:
        if n not in self.eyes:
            self.eyes[n] = self._find_eyes(self.opening_for(n), self.template, n, [], False)
        return bool(self.eyes[n])

    def first_turns(self, n: int, squares: Sequence[Cell]) -> dict[Cell, Turn]:
        """What follows each of these first moves, where the program survives it."""
        runs = {at: self.talk.run([*self.opening_for(n), *self.lines_for(at)]) for at in squares}
        return {at: heard.turns[-1] for at, heard in runs.items() if heard.ending == WAITING}

    def _find_eyes(
        self, opening: Sequence[str], template: Template, n: int, ways: list[str], learning: bool
    ) -> Eyes:
        """Most programs show themselves on three squares. One that crashes on some of them needs more."""
        turns: dict[Cell, Turn] = {}
        for tried, at in enumerate(_FIRST_SQUARES):
            lines = [*opening, *(fill(template, at) if learning else self.lines_for(at))]
            heard = self.talk.run(lines)
            if len(heard.turns) > len(lines) and not heard.problem:
                turns[at] = heard.turns[-1]
            looks = {(turn.shown, *turn.grids.values()) for turn in turns.values()}
            unreadable = tried == 1 and "ValueError" in heard.problem and not turns
            if len(looks) >= 4 or unreadable or (tried == 5 and len(turns) == 6 and len(looks) == 1):
                break
        eyes = Eyes()
        if found := _calibrate({at: turn.shown for at, turn in turns.items()}, n, ways or [self.screen_way]):
            eyes.screen, self.screen_way, self.good_square = (
                found[0],
                found[1],
                found[2] if learning else self.good_square,
            )
        for name in dict.fromkeys(name for turn in turns.values() for name in turn.grids):
            texts = {at: turn.grids.get(name, "") for at, turn in turns.items()}
            if found := _calibrate(texts, n, ways or [self.memory_way]):
                eyes.memory, self.memory_way = (name, found[0]), found[1]
                self.good_square = found[2] if learning else self.good_square
                break
        return eyes

    def lines_for(self, move: Sequence[int]) -> list[str]:
        numbers = [number + self.first_number for number in move]
        return fill(self.template, numbers[::-1] if self.column_first else numbers)

    def as_meant(self, board: Board, expected: Board, n: int, on_screen: bool) -> Board:
        way = self.screen_way if on_screen else self.memory_way
        if way == UPRIGHT:
            return board
        if way == SHARED:  # such a board can't say which row was meant
            same = {c for _, c in board} == {c for _, c in expected}
            return expected if same else frozenset(at for at in expected if at in board)
        return frozenset((r, c) for r in range(n) for c in range(n) if _WAYS[way](r, c, n) <= board)

    def after_move(self, board: Board, move: Move, n: int) -> Board:
        at = move[0], move[1]
        if at in board:
            return board - {at}
        return board if not (0 <= min(at) and max(at) < n) or attackers(board, at) else board | {at}

    def moves_that_change(self, board: Board, n: int) -> list[Move]:
        safe = [(r, c) for r in range(n) for c in range(n) if not attackers(board, (r, c))]
        return [*[at for at in safe if at not in board][:3], *sorted(board)]

    def may_pause(self, step: Step) -> bool:
        return len(step.after) < step.start.n and len(step.moves) < step.start.n


def attackers(board: Board, at: Sequence[int]) -> list[Cell]:
    square = at[0], at[1]
    return sorted(queen for queen in board if queen != square and reaches("queen", queen, square))


def _calibrate(texts: dict[Cell, str], n: int, ways: list[str]) -> tuple[Layout, str, Cell] | None:
    """The layout under which each text shows the one queen that was placed. A refused one may be missing."""
    unique = {at: text for at, text in texts.items() if list(texts.values()).count(text) < 3}
    samples = list(dict.fromkeys(unique.values()))
    if len({text.count("\n") for text in samples}) > len(samples) - 1 or len(samples) < 2:
        return None  # no two screens have one shape
    second_best = None
    for sample, other in (samples[:2], samples[:-3:-1]):
        for shape, held in itertools.islice(layouts(sample, n, other), _MOST_LAYOUTS):
            for symbol in sorted(symbol for symbol in shape.symbols if held.count(symbol) in (1, n)):
                layout = dataclasses.replace(shape, piece=symbol)
                boards = {at: board for at, text in unique.items() if (board := layout.read(text))}
                for way in ways if len(set(boards.values())) >= min(3, len(unique)) else ():
                    if all(board == _WAYS[way](*at, n) for at, board in boards.items()):
                        if way == ways[0]:
                            return layout, way, next(iter(boards))
                        second_best = second_best or (layout, way, next(iter(boards)))
    return second_best
