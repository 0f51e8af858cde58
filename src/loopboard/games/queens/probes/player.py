"""Learning how one Angry Queens program asks and draws, by placing a first queen on known squares."""

import dataclasses
import itertools
from collections.abc import Callable, Sequence
from functools import lru_cache

from loopboard.drawing import Cell
from loopboard.games.geometry import squares_of
from loopboard.games.queens.pieces import QUEEN
from loopboard.games.queens.probes import size_question
from loopboard.marking.dialogue import first_move, meanings
from loopboard.marking.dialogue.conversation import PAIRS, Conversation, Template, fill
from loopboard.marking.dialogue.layouts import Layout, Occupied, layouts, without_echo
from loopboard.marking.dialogue.player import BoardReader, Move, PlayedMove, Player, Start
from loopboard.marking.sandbox.transcript import FINISHED, WAITING, Turn
from loopboard.wording import Message

_TEMPLATES: list[Template] = [(PAIRS[0],), ("{}", "{}"), *((pair,) for pair in PAIRS[1:])]
_FIRST_SQUARES = [(1, 2), (2, 1), (1, 3), (3, 2), (2, 2), (1, 1), (0, 1), (2, 0), (0, 0), (3, 3)]
_MOST_LAYOUTS = 300
_LARGEST = 8  # of a board whose size the player can't choose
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
        self.size_at: int | None = None  # which line of the opening gives the size
        self.asks_for_a_position = True
        self.has_an_unused_store = False  # a line that could place a queen, and that no first move reaches
        self._templates = first_move.with_own_separators(_TEMPLATES, conversation.nodes)
        self._is_lenient = False
        found = conversation.find_dialect(["4", "5"], self._templates, self._works, lambda _: (1, 2))
        found = found or self._find_leniently()
        self.can_place = found is not None
        if found:
            self.opening, self.template = found
            self._learn_from_first_queen()
        else:
            self._learn_without_a_queen()

    def _find_leniently(self) -> tuple[list[str], Template] | None:
        """The board may have a size of its own, and the program may crash once the queen is on it."""
        self._is_lenient = True
        for opening in self.conversation.openings(["4"]):
            for template in self._templates[:3]:
                if self._works(opening, template):
                    return opening, template
        return None

    def _works(self, opening: list[str], template: Template) -> bool:
        sizes = [n for n in (4, 5) if str(n) in opening]
        if self._is_lenient:
            grids = self.conversation.run(opening).turns[-1].grids.values()
            sizes += [n for grid in grids if (n := grid.count("\n") + 1) <= _LARGEST]
        for n in dict.fromkeys(sizes):
            if reader := self._find_reader(opening, template, n, list(_WAYS), True):
                self.n, self.readers = n, {n: reader}
                return True
        return False

    def _learn_from_first_queen(self) -> None:
        self._settle_numbering()
        if self.learn_prompts(self.start(self.n), self.good_square):
            # The board may come only after the prompt that was just got past.
            self.readers = {
                self.n: self._find_reader(self.opening, self.template, self.n, list(_WAYS), False)
            }
        self.size_at = size_question.place_in(
            self.conversation, self.opening, self.lines_for(self.good_square)
        )
        if not any(played.after for played in self.play(self.start(self.n), [self.good_square])):
            attempt = [*self.opening, *self.lines_for(self.good_square)]
            raise self.conversation.doubt(Message("marker.not-repeated"), attempt)

    def _learn_without_a_queen(self) -> None:
        """An unfinished program is still marked for the steps before its first move."""
        conversation = self.conversation
        self.readers = {self.n: BoardReader()}
        self.opening, self.size_at = size_question.opening_up_to_it(conversation)
        first_move.raise_if_it_needs_more(conversation, self.opening)
        starts = {tuple(conversation.run(self.opening, seed).turns[-1].grids.values()) for seed in range(4)}
        if len(starts) > 1:
            raise conversation.doubt(Message("queens-note.random-board"), self.opening)
        self.asks_for_a_position = (
            conversation.run(self.opening).ending == WAITING and not self._starts_over()
        )
        if not self.asks_for_a_position:
            return
        further = [
            lines for lines in conversation.openings(["4"]) if lines[: len(self.opening)] == self.opening
        ]
        first = first_move.FirstMove(
            conversation, further or [self.opening], self._templates, self.good_square
        )
        first.raise_if_in_doubt(_FIRST_SQUARES[1:6])
        self.has_an_unused_store = bool(first.untried_stores())
        self.opening, self.template = first.best.opening, first.best.template
        self.note_prompts(self.start(self.n), self.good_square)
        self._raise_if_it_remembers()

    def _raise_if_it_remembers(self) -> None:
        """It may play the game in words alone, answering a move according to the one before."""

        def lines(*moves: Cell) -> list[str]:
            return [*self.opening, *(line for move in moves for line in self.lines_for(move))]

        answers = [self.conversation.run(lines(first, (1, 2))) for first in [(2, 0), (1, 0), (3, 2), (2, 1)]]
        said = {tuple(without_echo(run.turns[-1].output)) for run in answers if not run.problem}
        if len(said) > 1 and not any(run.turns[-1].grids for run in answers):
            raise self.conversation.doubt(Message("queens-note.no-board-seen"), lines((1, 0), (1, 2)))

    def _starts_over(self) -> bool:
        """With no turn written yet, what follows the size is another size, or "Play again?"."""
        after_size, after_yes, after_no = (
            self.conversation.run([*self.opening, *answer]) for answer in ([], ["y"], ["n"])
        )
        is_asked_to_replay = after_yes.turns[-1].site == self.size_site and after_no.ending == FINISHED
        return after_size.turns[-1].site == self.size_site or is_asked_to_replay

    def _settle_numbering(self) -> None:
        """Rows from 1, or the column first, change what is typed; every other item can still be judged."""
        way = self.screen_way if self.readers[self.n].screen else self.memory_way
        self.first_number = int(way == FROM_ONE and self._counts_from_one())
        if way == SWAPPED:
            named = meanings.axis_named_first(self.conversation.run(self.opening).turns[-1])
            if named is None:
                lines = [*self.opening, *self.lines_for(self.good_square)]
                raise self.conversation.doubt(Message("marker-doubt.which-first"), lines)
            self.column_first = named == meanings.COLUMN
        if self.first_number or self.column_first:
            self.screen_way, self.memory_way = (
                UPRIGHT if w == way else w for w in (self.screen_way, self.memory_way)
            )
            self.good_square = min(_WAYS[way](self.good_square[0], self.good_square[1], self.n))

    def _counts_from_one(self) -> bool:
        """Rather than drawing each queen one square out of place."""
        return self.memory_way == FROM_ONE or not self.readers[self.n].memory

    @property
    def lead(self) -> list[str]:
        """The lines that come before the size."""
        return self.opening[: self.size_at]

    @property
    def size_site(self) -> str | None:
        return None if self.size_at is None else self.conversation.run(self.opening).turns[self.size_at].site

    def opening_for(self, n: int) -> tuple[str, ...]:
        if n == self.n or self.size_at is None:
            return tuple(self.opening)
        return (*self.lead, str(n), *self.opening[self.size_at + 1 :])

    def start(self, n: int) -> Start:
        return Start(self.opening_for(n), n, frozenset())

    def can_see(self, n: int) -> bool:
        if n not in self.readers:
            self.readers[n] = BoardReader()
            if self.can_place and str(self.n) in self.opening:  # or else the size isn't ours to choose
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
            if len(transcript.turns) > len(lines) and (self._is_lenient or not transcript.problem):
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
            unexpected = {c for _, c in board} - {c for _, c in expected}
            return (expected & board) | {(0, c) for c in unexpected}
        return frozenset((r, c) for r in range(n) for c in range(n) if _WAYS[way](r, c, n) <= board)

    def as_held(self, board: Occupied, n: int) -> Occupied:
        if SHARED in (self.screen_way, self.memory_way):
            return frozenset((row, col) for _, col in board for row in range(n))
        return board

    def after_move(self, board: Occupied, move: Move, n: int) -> Occupied:
        at = square_of(move)
        if at in board:
            return board - {at}
        if min(at) < 0 or max(at) >= n or attackers(board, at):
            return board
        return board | {at}

    def moves_that_change(self, board: Occupied, n: int) -> list[Move]:
        safe = (at for at in squares_of(n) if at not in board and not attackers(board, at))
        return [*itertools.islice(safe, 3), *sorted(board)]

    def is_over(self, board: Occupied, n: int) -> bool:
        return len(board) == n

    def may_pause(self, played: PlayedMove) -> bool:
        return len(played.after) < played.start.n and len(played.moves) < played.start.n


@lru_cache(maxsize=8192)
def attackers(board: Occupied, square: Cell) -> list[Cell]:
    """Every program is tried on much the same boards."""
    return QUEEN.attackers(board, square)


def square_of(move: Move) -> Cell:
    return move[0], move[1]


def symptom(name: str, **facts: object) -> Message:
    return Message(f"queens-symptom.{name}", **facts)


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
