"""Learning how one Stratagem program draws its random start, and how it wants a move."""

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache

from loopboard.games.geometry import squares_of
from loopboard.games.stratagem.diagnoses import plainest_fault
from loopboard.marking.dialogue import first_move
from loopboard.marking.dialogue.conversation import PAIRS, Conversation, Template, fill
from loopboard.marking.dialogue.layouts import Layout, Occupied, layouts, without_echo
from loopboard.marking.dialogue.player import BoardReader, Move, PlayedMove, Player, Start, shown_in
from loopboard.marking.sandbox.transcript import WAITING, Transcript, Turn
from loopboard.rules import stratagem
from loopboard.rules.stratagem import SIZE, Fault
from loopboard.wording import Message

CELLS = frozenset(squares_of(SIZE))
_MOST_SEEDS = 400  # a fair program misses one of the 16 starts about once in 10,000,000,000
_SOME_MOVES = [(0, 0, 0, 1), (3, 3, 2, 3), (2, 0, 2, 1), (0, 2, 1, 2), (1, 3, 1, 2)]
_MISREAD = ("ValueError", "TypeError")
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


class StratagemPlayer(Player):
    symbol = "●"

    def __init__(self, conversation: Conversation) -> None:
        super().__init__(conversation)
        self._seed = next((seed for seed in range(20) if conversation.run([], seed).ending == WAITING), 0)
        self._sighted: dict[tuple[str, ...], BoardReader] = {}
        self.is_transposed, self.first_number, self._was_misread = False, 0, False
        self._first: tuple[Start, Move] | None = None
        self._templates = first_move.with_own_separators(_TEMPLATES, conversation.nodes)
        self.asks_for_a_move = True
        found = conversation.find_dialect(["4"], self._templates, self._works, self._sample_move, self._seed)
        self.can_jump = found is not None
        if found and self._first:
            self.opening, self.template = found
            self._learn_from_first_jump(*self._first)
        else:
            self._learn_without_a_jump()
        self.starts: dict[Occupied, Start] = {}  # by board, in the order of their seeds
        self.failed_seeds: list[int] = []
        if self.readers[SIZE]:
            self._raise_if_luck_is_wild()

    def find_starts(self) -> None:
        self.starts, self.failed_seeds = {}, []
        for seed in range(_MOST_SEEDS if self.readers[SIZE] else 0):
            if start := self._start(self.opening, seed):
                self.starts.setdefault(start.board, start)
            else:
                self.failed_seeds.append(seed)
            gaps = frozenset().union(*(CELLS - board for board in self.starts))
            if (gaps == CELLS and seed >= 60) or (seed >= 40 and len(self.starts) == 1):
                break

    def first_starts(self, count: int) -> list[Start]:
        return [start for seed in range(count) if (start := self._start(self.opening, seed))]

    def _learn_from_first_jump(self, start: Start, move: Move) -> None:
        self.learn_prompts(start, move)
        again = self.play(dataclasses.replace(start, lines=tuple(self.opening)), [move])
        if all(played.after == played.before for played in again):
            attempt = [*self.opening, *self.lines_for(move)]
            raise self.conversation.doubt(Message("marker.not-repeated"), attempt, start.seed)

    def _learn_without_a_jump(self) -> None:
        """An unfinished program is still marked for its start, and for what it does with a move."""
        conversation, seed = self.conversation, self._seed
        first_move.raise_if_it_needs_more(conversation, [], seed)
        openings = list(conversation.openings(["4"], seed))
        with_a_board = [opening for opening in openings if self._look_after(opening)]
        self.template = ()
        if not with_a_board:
            self._look_for_a_last_board(openings)
        if not with_a_board and (self.readers[SIZE] or not openings):
            self.asks_for_a_move = False
            return
        move = self._sample_move((with_a_board or openings)[0])
        first = first_move.FirstMove(conversation, with_a_board or openings, self._templates[:15], move, seed)
        first.raise_if_in_doubt(
            [] if with_a_board else _SOME_MOVES
        )  # a board that can be read hasn't changed
        self.opening, self.template = first.best.opening, first.best.template
        self._look_after(self.opening)
        self._raise_if_moved_otherwise()
        self.note_prompts(Start(tuple(self.opening), SIZE, CELLS, seed), move)

    def _raise_if_moved_otherwise(self) -> None:
        """It may want the landing cell in place of the jumped one, or its numbers in another order."""
        for start in self.first_starts(2) if self.readers[SIZE] else ():
            for move in valid_moves(start.board)[:2]:
                (row, col), over = cells_of(move)
                end = stratagem.landing((row, col), over)
                ways = [(row, col, *end), (col, row, *over[::-1]), (col, row, *end[::-1]), (*over, row, col)]
                for typed in [*ways, *([number + 1 for number in way] for way in ways)]:
                    lines = [*start.lines, *fill(self.template, typed)]
                    turns = self.conversation.run(lines, start.seed).turns[-1:]
                    wanted = self.after_move(start.board, move, SIZE)
                    if self.see(turns, SIZE, wanted)[0] == wanted:
                        reason = Message("stratagem-note.other-numbers", move=move)
                        raise self.conversation.doubt(reason, lines, start.seed)

    def _look_for_a_last_board(self, openings: list[list[str]]) -> None:
        """It may show its board and end, without asking for a move."""
        self.asks_for_a_move = False
        for opening in [[], *([*opening, "y"] for opening in openings[:1])]:
            if self.conversation.run(opening, self._seed).ending != WAITING:
                self._sighted.pop(tuple(opening), None)
                if self._look_after(opening):
                    self.opening = opening
                    return
        self.asks_for_a_move, self.readers[SIZE] = True, BoardReader()
        for opening in openings or [[]]:
            runs = [self.conversation.run(opening, seed) for seed in range(6)]
            looks = {(*without_echo(shown_in(run.turns)), *run.turns[-1].grids.values()) for run in runs}
            if len(looks) > 2:
                raise self.conversation.doubt(Message("stratagem-note.unreadable-start"), opening, self._seed)

    def _raise_if_luck_is_wild(self) -> None:
        def once_more() -> list[Turn]:
            return self.conversation.run_afresh(self.opening, self._seed).turns

        first = once_more()
        if any(once_more() != first for _ in range(8)):  # two runs often match by chance
            if len({self._start(self.opening, self._seed, afresh=True) for _ in range(12)}) > 1:
                raise self.conversation.doubt(Message("stratagem-note.wild-luck"), self.opening, self._seed)

    def _has_begun(self, transcript: Transcript) -> bool:
        return transcript.ending == WAITING or not self.asks_for_a_move

    def _start(self, opening: Sequence[str], seed: int, afresh: bool = False) -> Start | None:
        transcript = (self.conversation.run_afresh if afresh else self.conversation.run)(opening, seed)
        board = self.see(transcript.turns, SIZE, frozenset())[0] if self._has_begun(transcript) else None
        return None if board is None else Start(tuple(opening), SIZE, board, seed)

    def _look_after(self, opening: list[str]) -> BoardReader:
        if tuple(opening) not in self._sighted:
            self._sighted[tuple(opening)] = self._find_reader(opening)
        self.readers[SIZE], self.is_transposed = self._sighted[tuple(opening)], False
        return self.readers[SIZE]

    def _sample_move(self, opening: list[str]) -> Move:
        start = self._start(opening, self._seed) if self._look_after(opening) else None
        return (valid_moves(start.board if start else CELLS) or [(0, 0, 0, 1)])[0]

    def _works(self, opening: list[str], template: Template) -> bool:
        """Best is a jump that comes out just right. Failing that, any that changes the board."""
        reader, self.template = self._look_after(opening), template
        self.first_number, self._was_misread = 0, False
        jumps = list(self._first_jumps(opening)) if reader else []
        if self._was_misread:
            return False
        if reader and not any(right for _, _, right in jumps):
            self.first_number = 1
            if from_one := [(start, move) for start, move, right in self._first_jumps(opening) if right]:
                self._first = from_one[0]
                return True
            self.first_number = 0
        if reader.screen and not any(right and _transposed(s.board) != s.board for s, _, right in jumps):
            self.is_transposed = True
            mirrored = [
                (s, move)
                for s, move, right in self._first_jumps(opening)
                if right and _transposed(s.board) != s.board
            ]
            self.is_transposed = bool(mirrored)
            if mirrored:
                self._first, self.readers[SIZE] = mirrored[0], BoardReader(reader.screen)
                return True
        self._first = jumps[0][:2] if jumps else None
        return bool(jumps)

    def _first_jumps(self, opening: list[str]) -> Iterator[tuple[Start, Move, bool]]:
        """Those that change the board, and whether each does so rightly."""
        understood = False
        starts = filter(None, (self._start(opening, seed) for seed in range(self._seed, self._seed + 12)))
        for start in itertools.islice((start for start in starts if valid_moves(start.board)), 4):
            for move in valid_moves(start.board)[:2]:
                lines, wanted = [*opening, *self.lines_for(move)], self.after_move(start.board, move, SIZE)
                transcript = self.conversation.run(lines, start.seed)
                if self._is_not_understood(transcript, lines):
                    self._was_misread = not understood
                    return
                understood = True
                after = self.see(transcript.turns[-1:], SIZE, wanted)[0]
                is_read = len(transcript.turns) > len(lines)
                if (
                    is_read
                    and after not in (None, start.board)
                    and (after == wanted or not transcript.problem)
                ):
                    yield start, move, after == wanted

    def _is_not_understood(self, transcript: Transcript, lines: list[str]) -> bool:
        """Then no other jump, typed in this way, need be tried."""
        *earlier, last = transcript.turns
        if transcript.ending == WAITING:  # for more of the move, if it only asks something new
            is_new = last.site not in [turn.site for turn in earlier]
            return is_new and "\n" not in last.output.strip() and last.grids == earlier[-1].grids
        if transcript.problem:
            return transcript.problem.exception in _MISREAD
        return len(earlier) < len(lines)

    def lines_for(self, move: Sequence[int]) -> list[str]:
        return fill(self.template, [number + self.first_number for number in move])

    def as_meant(self, board: Occupied, expected: Occupied, n: int, on_screen: bool) -> Occupied:
        return _transposed(board) if self.is_transposed and on_screen else board

    def _find_reader(self, opening: list[str]) -> BoardReader:
        runs = [self.conversation.run(opening, seed) for seed in range(self._seed, self._seed + 6)]
        games: list[list[Turn]] = [transcript.turns for transcript in runs if self._has_begun(transcript)]
        if len(set(map(shown_in, games))) == 1 and has_no_gap(games[0][-1]):
            return BoardReader()  # or its labels might be taken for gaps
        reader = BoardReader(_calibrate(list(map(shown_in, games))))
        for name in games[0][-1].grids if games else ():
            if layout := _calibrate([turns[-1].grids.get(name, "") for turns in games]):
                reader.memory = name, layout
                break
        return reader

    def after_move(self, board: Occupied, move: Move, n: int) -> Occupied:
        start, over = cells_of(move)
        return board if fault_of(board, move) else board - {start, over} | {stratagem.landing(start, over)}

    def moves_that_change(self, board: Occupied, n: int) -> list[Move]:
        return valid_moves(board)

    def is_over(self, board: Occupied, n: int) -> bool:
        return not valid_moves(board)

    def may_pause(self, played: PlayedMove) -> bool:
        return played.expected != played.before and bool(valid_moves(played.after))


@lru_cache(maxsize=2048)
def _as_lists(board: Occupied) -> list[list[bool]]:
    return [[(r, c) in board for c in range(SIZE)] for r in range(SIZE)]


def _transposed(board: Occupied) -> Occupied:
    return frozenset((col, row) for row, col in board)


def has_no_gap(turn: Turn) -> bool:
    """It keeps a board, and all the cells are alike."""
    return {len(set(grid.replace("\n", "|").split("|"))) for grid in turn.grids.values()} == {1}


def cells_of(move: Move) -> stratagem.Move:
    """The start, and the jumped cell."""
    return (move[0], move[1]), (move[2], move[3])


def symptom(name: str, **facts: object) -> Message:
    return Message(f"stratagem-symptom.{name}", **facts)


def fault_of(board: Occupied, move: Move) -> Fault | None:
    return stratagem.find_fault(_as_lists(board), *cells_of(move))


def rule_tried_by(played: PlayedMove) -> Fault | None:
    """A move that breaks two is a test of neither alone."""
    return plainest_fault(_as_lists(played.before), *cells_of(played.move))


@lru_cache(maxsize=2048)
def valid_moves(board: Occupied) -> list[Move]:
    return [(*start, *over) for start, over in stratagem.legal_moves(_as_lists(board))]


def _calibrate(texts: list[str]) -> Layout | None:
    """The layout that shows nearly full boards. The one that sees most starts, and single gaps, is best."""
    best, best_score = None, 0
    for layout in itertools.islice(_nearly_full(texts), 60):
        counts = [len(board) for text in texts if (board := layout.read(text)) is not None]
        score = 3 * counts.count(15) + 2 * len([count for count in counts if 12 <= count <= 14])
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
