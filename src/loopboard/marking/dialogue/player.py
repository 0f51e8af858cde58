"""Playing moves against a program, and seeing what each one did. Each game adds its rules."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from loopboard.marking.assessment import Assessment, Evidence, Loss, Retry
from loopboard.marking.dialogue.conversation import Conversation, Template, fill, screen_of
from loopboard.marking.dialogue.layouts import Layout, Occupied, sayings
from loopboard.marking.sandbox.transcript import CRASH, ENDLESS, Transcript, Turn
from loopboard.running.recording.actions import Action
from loopboard.running.trace import Problem
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

Move = tuple[int, ...]
PLAYING, ELSEWHERE = "playing", "elsewhere"  # at the usual prompt for a move, or at some other


@dataclass(frozen=True)
class Start:
    """How one game begins."""

    lines: tuple[str, ...]
    n: int
    board: Occupied
    seed: int = 0


@dataclass(frozen=True, eq=False)
class PlayedMove:
    """One move of a game, and what the program made of it."""

    start: Start
    moves: tuple[Move, ...]  # so far; the last is this one
    lines: tuple[str, ...]
    before: Occupied
    expected: Occupied
    after: Occupied
    shown: Occupied | None  # on the screen
    said: frozenset[str]
    ending: str
    problem: Problem | None

    @property
    def line(self) -> int | None:
        """Where it broke."""
        return self.problem.line if self.problem else None

    @property
    def move(self) -> Move:
        return self.moves[-1]

    @property
    def broke(self) -> bool:
        return self.ending in (CRASH, ENDLESS)

    @property
    def right(self) -> bool:
        return self.after == self.expected and not self.broke


@dataclass
class BoardReader:
    """How to read boards of one size: from the screen, and where that shows none, from a variable."""

    screen: Layout | None = None
    memory: tuple[str, Layout] | None = None

    def __bool__(self) -> bool:
        return bool(self.screen or self.memory)


class Player:
    symbol = ""  # for a piece, in pictures

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.opening: list[str] = []  # the lines that lead to the first move
        self.template: Template = ()
        self.readers: dict[int, BoardReader] = {}
        self._asking: list[set[str]] = []  # for each line of a move, the prompts that ask for it
        self._others: set[str] = set()
        self._opening_sites: set[str] = set()

    def after_move(self, board: Occupied, move: Move, n: int) -> Occupied:
        raise NotImplementedError

    def moves_that_change(self, board: Occupied, n: int) -> list[Move]:
        raise NotImplementedError

    def may_pause(self, played: PlayedMove) -> bool:
        """Is the game sure to go on after this move, so that a strange prompt is only in the way?"""
        raise NotImplementedError

    def lines_for(self, move: Sequence[int]) -> list[str]:
        return fill(self.template, move)

    def as_meant(self, board: Occupied, expected: Occupied, n: int, on_screen: bool) -> Occupied:
        """For a program that draws or stores its board the wrong way round."""
        return board

    def as_held(self, board: Occupied, n: int) -> Occupied:
        """For a picture: the board as the program really has it."""
        return board

    def is_over(self, board: Occupied, n: int) -> bool:
        raise NotImplementedError

    def learn_prompts(self, start: Start, move: Move) -> bool:
        """From one move that is known to work. True if there is also a prompt to get past on each turn."""
        lines, known = [*start.lines, *self.lines_for(move)], len(self.conversation.fillers)
        sites = [turn.site for turn in self.conversation.run(lines, start.seed).turns[:-1]]
        if len(set(sites[len(start.lines) :])) < len(self.template):
            self.conversation.tell_prompts_by_wording()
            sites = [turn.site for turn in self.conversation.run(lines, start.seed).turns[:-1]]
        self.note_prompts(start, move)
        self._learn_prompt_after(
            next(self._plays(start, (move,), lines, self.conversation.run(lines, start.seed)))
        )
        # A menu that comes round every turn is no longer part of the opening. The rest never are fillers.
        self.opening = [
            line
            for line, site in zip(start.lines, sites, strict=False)
            if site not in self.conversation.fillers
        ]
        self._opening_sites = set(sites[: len(start.lines)])
        return len(self.conversation.fillers) > known

    def note_prompts(self, start: Start, move: Move) -> None:
        """Which prompts ask for each line of a move. The program may stop before it has read them all."""
        turns = self.conversation.run([*start.lines, *self.lines_for(move)], start.seed).turns
        sites = [turn.site for turn in turns[len(start.lines) : -1]]
        self._asking = [set(sites[i : i + 1]) for i in range(len(self.template))]

    def asks_for_move(self, turn: Turn) -> bool:
        return turn.site in self._asking[0]

    def see(
        self, turns: Sequence[Turn], n: int, expected: Occupied
    ) -> tuple[Occupied | None, Occupied | None]:
        """The program's board, and the one on its screen."""
        reader = self.readers[n]
        shown = reader.screen.read(shown_in(turns)) if reader.screen else None
        shown = shown if shown is None else self.as_meant(shown, expected, n, True)
        if shown == expected or not reader.memory:
            return shown, shown
        held = reader.memory[1].read(turns[-1].grids.get(reader.memory[0], ""))
        held = held if held is None else self.as_meant(held, expected, n, False)
        return held if shown is None or held == expected else shown, shown

    def play(self, start: Start, moves: Sequence[Move]) -> list[PlayedMove]:
        """As many of the moves as can be made before the program stops asking for them."""
        while True:
            lines = [*start.lines, *(line for move in moves for line in self.lines_for(move))]
            plays = list(self._plays(start, tuple(moves), lines, self.conversation.run(lines, start.seed)))
            if not plays or not self._learn_prompt_after(plays[-1]):
                return plays

    def _plays(
        self, start: Start, moves: tuple[Move, ...], lines: list[str], transcript: Transcript
    ) -> Iterator[PlayedMove]:
        at, board, layout = len(start.lines), start.board, self.readers[start.n].screen
        for count, move in enumerate(moves if at < len(transcript.turns) - 1 else (), 1):
            first = at = at + 1
            # A program may refuse a move before it has read the whole of it.
            while (
                at - first + 1 < len(self.template)
                and transcript.turns[at].site in self._asking[at - first + 1]
            ):
                at += 1
            turns, expected = transcript.turns[first : at + 1], self.after_move(board, move, start.n)
            after, shown = self.see(turns, start.n, expected)
            text = "\n".join(turn.output for turn in turns)
            said = sayings(text, layout.lines_of(shown_in(turns)) if layout else frozenset())
            if self.asks_for_move(turns[-1]):
                ending = PLAYING
            else:
                ending = ELSEWHERE if turns[-1].site else transcript.ending
            after = board if after is None else after
            problem = transcript.problem if ending in (CRASH, ENDLESS) else None
            yield PlayedMove(
                start, moves[:count], tuple(lines[:at]), board, expected, after, shown, said, ending, problem
            )
            board = after
            if ending != PLAYING or at - first + 1 < len(self.template):
                return

    def _learn_prompt_after(self, played: PlayedMove) -> bool:
        """Find out by experiment whether a new prompt wants a move, or only wants getting past."""
        if played.ending != ELSEWHERE:
            return False
        seed, n, at = played.start.seed, played.start.n, len(played.lines)
        turn = self.conversation.run(played.lines, seed).turns[-1]
        if turn.site in self._others or turn.site in self.conversation.fillers:
            return False
        for move in self.moves_that_change(played.after, n)[:4]:
            turns = self.conversation.run([*played.lines, *self.lines_for(move)], seed).turns[at:]
            wanted = self.after_move(played.after, move, n)
            if len(turns) > len(self.template) and self.see(turns[1:], n, wanted)[0] == wanted and wanted:
                for asking, asked in zip(self._asking, turns, strict=False):
                    asking.add(asked.site)
                return True
        if self.may_pause(played) and turn.site not in self._opening_sites:
            for answer in self.conversation.answers_for(turn, ()):
                if self.asks_for_move(self.conversation.run([*played.lines, answer], seed).turns[-1]):
                    self.conversation.fillers[turn.site] = answer
                    return True
        self._others.add(turn.site)
        return False

    def actions(self, played: PlayedMove) -> list[Action]:
        """What the code did during this move, line by line."""
        earlier = len(played.start.lines) + len(self.template) * (len(played.moves) - 1)
        return self.conversation.run(played.lines, played.start.seed, record_from=earlier).actions

    def try_letters(self, assessment: Assessment, entry: str, lines: Sequence[str], seed: int = 0) -> None:
        transcript = self.conversation.run(lines, seed)
        if transcript.ending == CRASH and transcript.problem:
            assessment.crashes_on_letters = True
            assessment.remarks.append(
                Message("marker.crash-on-letters", line=transcript.problem.line, entry=entry)
            )

    def drawn(self, board: Occupied, n: int) -> list[list[str]]:
        return [[self.symbol if (r, c) in board else "" for c in range(n)] for r in range(n)]

    def loss(
        self, played: PlayedMove, item: str, symptom: Message, mistake: Mistake | str, degree: str = ""
    ) -> Loss:
        """With the boards that show it."""
        start = played.start
        loss = self.loss_after(played.lines, item, symptom, mistake, degree, start.seed)
        loss.retry = Retry(list(start.lines), start.n, sorted(start.board), list(played.moves))
        if start.board:
            loss.evidence.empty_at_start = sorted(
                set(itertools.product(range(start.n), range(start.n))) - start.board
            )
        loss.evidence.expected = self.drawn(played.expected, start.n)
        if not played.broke:
            loss.evidence.actual = self.drawn(self.as_held(played.after, start.n), start.n)
        if loss.evidence.actual == loss.evidence.expected:  # the board isn't what is wrong
            loss.evidence.actual = loss.evidence.expected = []
        return loss

    def loss_after(
        self,
        lines: Sequence[str],
        item: str,
        symptom: Message,
        mistake: Mistake | str,
        degree: str = "",
        seed: int = 0,
    ) -> Loss:
        """`mistake` is just a name, unless the run shows its cause. Where these lines crash, that is it."""
        transcript = self.conversation.run(lines, seed)
        if isinstance(mistake, str):
            mistake = Mistake(mistake)
        if transcript.problem:
            mistake = Mistake(mistake.id, transcript.problem.what, transcript.problem.line)
        evidence = Evidence(transcript.typed, screen_of(transcript, lines), seed=seed)
        evidence.last_meant = transcript.last_meant
        return Loss(item, symptom, mistake, evidence, degree, Retry(list(lines)))


def breakage(problem: Problem | None, otherwise: str) -> str:
    """The name of the mistake, for a run that may have crashed."""
    if not problem:
        return otherwise
    if problem.kind == ENDLESS:
        return "endless-loop"
    return "index-error" if problem.exception == "IndexError" else "crash"


def shown_in(turns: Sequence[Turn]) -> str:
    return "\n".join(turn.shown for turn in turns)


def shortest(plays: Sequence[PlayedMove]) -> PlayedMove:
    return min(plays, key=lambda played: (len(played.moves), played.start.n))


def up_to_first_wrong(plays: list[PlayedMove]) -> list[PlayedMove]:
    """After that one, the program's board is no longer the real one."""
    for count, played in enumerate(plays, 1):
        if not played.right:
            return plays[:count]
    return plays
