"""Learning how one Angry Queens program asks and draws, by placing a first queen on known squares."""

import dataclasses
import itertools
from collections.abc import Callable, Sequence

from loopboard.drawing import Cell
from loopboard.games.geometry import squares_of
from loopboard.games.queens.pieces import QUEEN
from loopboard.marking.dialogue.conversation import PAIRS, Conversation, Template, fill, names_column_first
from loopboard.marking.dialogue.layouts import Layout, Occupied, layouts
from loopboard.marking.dialogue.player import BoardReader, Move, PlayedMove, Player, Start
from loopboard.marking.sandbox.transcript import WAITING, Turn
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

_TEMPLATES: list[Template] = [(PAIRS[0],), ("{}", "{}"), *((pair,) for pair in PAIRS[1:])]
_FIRST_SQUARES = [(1, 2), (2, 1), (1, 3), (3, 2), (2, 2), (1, 1), (0, 1), (2, 0), (0, 0), (3, 3)]
_MOST_LAYOUTS = 300
UPRIGHT, SWAPPED, UPSIDE_DOWN, FROM_ONE, SHARED = (
    "upright",
    "swapped",
    "upside-down",
    "from-one",
    "shared-rows",
)
# Where a program might put the queen that was asked for at (r, c).
_WAYS: dict[str, Callable[[int, int, int], set[Cell]]] = {
    UPRIGHT: lambda r, c, n: {(r, c)},
    FROM_ONE: lambda r, c, n: {((r - 1) % n, (c - 1) % n)},
    SWAPPED: lambda r, c, n: {(c, r)},
    UPSIDE_DOWN: lambda r, c, n: {(n - 1 - r, c)},
    SHARED: lambda r, c, n: {(row, c) for row in range(n)},
}


class QueensPlayer(Player):
    symbol = QUEEN.symbol

    def __init__(self, conversation: Conversation) -> None:
        super().__init__(conversation)
        self.screen_way = self.memory_way = UPRIGHT
        self.n, self.first_number, self.column_first = 4, 0, False
        self.good_square: Cell = _FIRST_SQUARES[0]  # one that a first queen is known to land on
        found = conversation.find_dialect(["4", "5"], _TEMPLATES, self._works, lambda _: (1, 2))
        if found is None:
            openings = [lines for lines in conversation.openings(["4"]) if "4" in lines][:1] or [["4"]]
            attempts = [[*openings[0], *fill(template, (1, 2))] for template in _TEMPLATES[:3]]
            raise conversation.give_up(Message("queens-note.no-first-move"), attempts)
        self.opening, self.template = found
        self._settle_numbering()
        if self.learn_prompts(Start(tuple(self.opening), self.n, frozenset()), self.good_square):
            # The board may come only after the prompt that was just got past.
            self.readers = {
                self.n: self._find_reader(self.opening, self.template, self.n, list(_WAYS), False)
            }
        self.size_at = self._find_size_line()
        self.size_site = conversation.run(self.opening).turns[self.size_at].site
        if not any(played.after for played in self.play(self.start(self.n), [self.good_square])):
            attempt = [*self.opening, *self.lines_for(self.good_square)]
            raise conversation.give_up(Message("marker.not-repeated"), [attempt])

    def _works(self, opening: list[str], template: Template) -> bool:
        for n in (4, 5):
            if str(n) in opening and (reader := self._find_reader(opening, template, n, list(_WAYS), True)):
                self.n, self.readers = n, {n: reader}
                return True
        return False

    def _settle_numbering(self) -> None:
        """Rows from 1, or the column first, change what is typed; every other item can still be judged."""
        way = self.screen_way if self.readers[self.n].screen else self.memory_way
        asked = self.conversation.run(self.opening).turns[-1].output.rstrip().rpartition("\n")[2]
        self.first_number = int(way == FROM_ONE and self._counts_from_one())
        self.column_first = way == SWAPPED and names_column_first(asked)
        if self.first_number or self.column_first:
            self.screen_way, self.memory_way = (
                UPRIGHT if w == way else w for w in (self.screen_way, self.memory_way)
            )
            self.good_square = min(_WAYS[way](self.good_square[0], self.good_square[1], self.n))

    def _counts_from_one(self) -> bool:
        """Rather than drawing each queen one square out of place."""
        return self.memory_way == FROM_ONE or not self.readers[self.n].memory

    def _find_size_line(self) -> int:
        """A name may have been given the same number as the size."""
        places = [i for i, line in enumerate(self.opening) if line == str(self.n)]

        def after(i: int, size: int) -> list[Turn]:
            lines = [*self.opening[:i], str(size), *self.opening[i + 1 :], *self.lines_for(self.good_square)]
            return self.conversation.run(lines).turns

        def shape(turns: list[Turn]) -> object:
            return [(len(turn.output), turn.site, turn.grids) for turn in turns]

        return next((i for i in places if shape(after(i, self.n)) != shape(after(i, 6))), places[-1])

    def opening_for(self, *sizes: object) -> tuple[str, ...]:
        return (*self.opening[: self.size_at], *map(str, sizes), *self.opening[self.size_at + 1 :])

    def start(self, n: int) -> Start:
        return Start(self.opening_for(n), n, frozenset())

    def can_see(self, n: int) -> bool:
        if n not in self.readers:
            self.readers[n] = self._find_reader(self.opening_for(n), self.template, n, [], False)
        return bool(self.readers[n])

    def first_turns(self, n: int, squares: Sequence[Cell]) -> dict[Cell, Turn]:
        """What follows each of these first moves, where the program survives it."""
        runs = {at: self.conversation.run([*self.opening_for(n), *self.lines_for(at)]) for at in squares}
        return {at: transcript.turns[-1] for at, transcript in runs.items() if transcript.ending == WAITING}

    def _find_reader(
        self, opening: Sequence[str], template: Template, n: int, ways: list[str], learning: bool
    ) -> BoardReader:
        """Most programs show themselves on three squares. One that crashes on some of them needs more."""
        turns: dict[Cell, Turn] = {}
        for tried, at in enumerate(_FIRST_SQUARES):
            lines = [*opening, *(fill(template, at) if learning else self.lines_for(at))]
            transcript = self.conversation.run(lines)
            if len(transcript.turns) > len(lines) and not transcript.problem:
                turns[at] = transcript.turns[-1]
            looks = {(turn.shown, *turn.grids.values()) for turn in turns.values()}
            unreadable = (
                tried == 1
                and not turns
                and transcript.problem
                and transcript.problem.exception == "ValueError"
            )
            if len(looks) >= 4 or unreadable or (tried == 5 and len(turns) == 6 and len(looks) == 1):
                break
        reader = BoardReader()
        if found := _calibrate({at: turn.shown for at, turn in turns.items()}, n, ways or [self.screen_way]):
            reader.screen, self.screen_way = found[:2]
            self.good_square = found[2] if learning else self.good_square
        for name in dict.fromkeys(name for turn in turns.values() for name in turn.grids):
            texts = {at: turn.grids.get(name, "") for at, turn in turns.items()}
            if found := _calibrate(texts, n, ways or [self.memory_way]):
                reader.memory, self.memory_way = (name, found[0]), found[1]
                self.good_square = found[2] if learning else self.good_square
                break
        return reader

    def lines_for(self, move: Sequence[int]) -> list[str]:
        numbers = [number + self.first_number for number in move]
        return fill(self.template, numbers[::-1] if self.column_first else numbers)

    def as_meant(self, board: Occupied, expected: Occupied, n: int, on_screen: bool) -> Occupied:
        way = self.screen_way if on_screen else self.memory_way
        if way == UPRIGHT:
            return board
        if way == SHARED:  # such a board can't say which row was meant
            same = {c for _, c in board} == {c for _, c in expected}
            return expected if same else frozenset(at for at in expected if at in board)
        return frozenset((r, c) for r in range(n) for c in range(n) if _WAYS[way](r, c, n) <= board)

    def after_move(self, board: Occupied, move: Move, n: int) -> Occupied:
        at = square_of(move)
        if at in board:
            return board - {at}
        if min(at) < 0 or max(at) >= n or QUEEN.attackers(board, at):
            return board
        return board | {at}

    def moves_that_change(self, board: Occupied, n: int) -> list[Move]:
        safe = [at for at in squares_of(n) if QUEEN.can_join(board, at)]
        return [*safe[:3], *sorted(board)]

    def may_pause(self, played: PlayedMove) -> bool:
        return len(played.after) < played.start.n and len(played.moves) < played.start.n


def square_of(move: Move) -> Cell:
    return move[0], move[1]


def symptom(name: str, **facts: object) -> Message:
    return Message(f"queens-symptom.{name}", **facts)


def cause(id: str, name: str, line: int | None = None) -> Mistake:
    return Mistake(id, Message(f"queens-cause.{name}"), line)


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
