"""Playing moves against a program, and seeing what each one did. Each game adds its rules."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from loopboard.grading.marks import Loss, drawn
from loopboard.grading.screens import Board, Layout, sayings
from loopboard.grading.talk import Talk, Template, fill, screen_of
from loopboard.grading.transcript import CRASH, ENDLESS, Action, Transcript, Turn
from loopboard.phrases import listed

Move = tuple[int, ...]
PLAYING, ELSEWHERE = "playing", "elsewhere"  # at the usual prompt for a move, or at some other


@dataclass(frozen=True)
class Start:
    """How one game begins."""

    lines: tuple[str, ...]
    n: int
    board: Board
    seed: int = 0


@dataclass(frozen=True)
class Step:
    start: Start
    moves: tuple[Move, ...]  # so far; the last is this one
    lines: tuple[str, ...]
    before: Board
    expected: Board
    after: Board
    shown: Board | None  # on the screen
    said: frozenset[str]
    ending: str
    problem: str
    line: int | None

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
class Eyes:
    """How to read boards of one size: from the screen, and where that shows none, from a variable."""

    screen: Layout | None = None
    memory: tuple[str, Layout] | None = None

    def __bool__(self) -> bool:
        return bool(self.screen or self.memory)


class Table:
    piece = ""

    def __init__(self, talk: Talk) -> None:
        self.talk = talk
        self.opening: list[str] = []  # the lines that lead to the first move
        self.template: Template = ()
        self.eyes: dict[int, Eyes] = {}
        self._asking: list[set[str]] = []  # for each line of a move, the prompts that ask for it
        self._others: set[str] = set()
        self._opening_sites: set[str] = set()

    def after_move(self, board: Board, move: Move, n: int) -> Board:
        raise NotImplementedError

    def moves_that_change(self, board: Board, n: int) -> list[Move]:
        raise NotImplementedError

    def may_pause(self, step: Step) -> bool:
        """Is the game sure to go on after this step, so that a strange prompt is only in the way?"""
        raise NotImplementedError

    def lines_for(self, move: Sequence[int]) -> list[str]:
        return fill(self.template, move)

    def as_meant(self, board: Board, expected: Board, n: int, on_screen: bool) -> Board:
        """For a program that draws or stores its board the wrong way round."""
        return board

    def learn_prompts(self, start: Start, move: Move) -> bool:
        """From one move that is known to work. True if there is also a prompt to get past on each turn."""
        lines, known = [*start.lines, *self.lines_for(move)], len(self.talk.fillers)
        sites = [turn.site for turn in self.talk.run(lines, start.seed).turns[:-1]]
        if len(set(sites[len(start.lines) :])) < len(self.template):
            self.talk.tell_prompts_by_wording()
            sites = [turn.site for turn in self.talk.run(lines, start.seed).turns[:-1]]
        self._asking = [{site} for site in sites[len(start.lines) :]]
        self._learn_prompt_after(next(self._steps(start, (move,), lines, self.talk.run(lines, start.seed))))
        # A menu that comes round every turn is no longer part of the opening. The rest never are fillers.
        self.opening = [
            line for line, site in zip(start.lines, sites, strict=False) if site not in self.talk.fillers
        ]
        self._opening_sites = set(sites[: len(start.lines)])
        return len(self.talk.fillers) > known

    def asks_for_move(self, turn: Turn) -> bool:
        return turn.site in self._asking[0]

    def see(self, turns: Sequence[Turn], n: int, expected: Board) -> tuple[Board | None, Board | None]:
        """The program's board, and the one on its screen."""
        eyes = self.eyes[n]
        shown = eyes.screen.read(shown_in(turns)) if eyes.screen else None
        shown = shown if shown is None else self.as_meant(shown, expected, n, True)
        if shown == expected or not eyes.memory:
            return shown, shown
        held = eyes.memory[1].read(turns[-1].grids.get(eyes.memory[0], ""))
        held = held if held is None else self.as_meant(held, expected, n, False)
        return held if shown is None or held == expected else shown, shown

    def play(self, start: Start, moves: Sequence[Move]) -> list[Step]:
        """As many of the moves as can be made before the program stops asking for them."""
        while True:
            lines = [*start.lines, *(line for move in moves for line in self.lines_for(move))]
            steps = list(self._steps(start, tuple(moves), lines, self.talk.run(lines, start.seed)))
            if not steps or not self._learn_prompt_after(steps[-1]):
                return steps

    def _steps(
        self, start: Start, moves: tuple[Move, ...], lines: list[str], heard: Transcript
    ) -> Iterator[Step]:
        at, board, layout = len(start.lines), start.board, self.eyes[start.n].screen
        for count, move in enumerate(moves if at < len(heard.turns) - 1 else (), 1):
            first = at = at + 1
            # A program may refuse a move before it has read the whole of it.
            while (
                at - first + 1 < len(self.template) and heard.turns[at].site in self._asking[at - first + 1]
            ):
                at += 1
            turns, expected = heard.turns[first : at + 1], self.after_move(board, move, start.n)
            after, shown = self.see(turns, start.n, expected)
            text = "\n".join(turn.output for turn in turns)
            said = sayings(text, layout.lines_of(shown_in(turns)) if layout else frozenset())
            ending = (
                PLAYING if self.asks_for_move(turns[-1]) else ELSEWHERE if turns[-1].site else heard.ending
            )
            after, trouble = board if after is None else after, ending in (CRASH, ENDLESS)
            facts = (heard.problem, heard.line) if trouble else ("", None)
            yield Step(
                start, moves[:count], tuple(lines[:at]), board, expected, after, shown, said, ending, *facts
            )
            board = after
            if ending != PLAYING or at - first + 1 < len(self.template):
                return

    def _learn_prompt_after(self, step: Step) -> bool:
        """Find out by experiment whether a new prompt wants a move, or only wants getting past."""
        if step.ending != ELSEWHERE:
            return False
        seed, n, at = step.start.seed, step.start.n, len(step.lines)
        turn = self.talk.run(step.lines, seed).turns[-1]
        if turn.site in self._others or turn.site in self.talk.fillers:
            return False
        for move in self.moves_that_change(step.after, n)[:4]:
            turns = self.talk.run([*step.lines, *self.lines_for(move)], seed).turns[at:]
            wanted = self.after_move(step.after, move, n)
            if len(turns) > len(self.template) and self.see(turns[1:], n, wanted)[0] == wanted and wanted:
                for asking, asked in zip(self._asking, turns, strict=False):
                    asking.add(asked.site)
                return True
        if self.may_pause(step) and turn.site not in self._opening_sites:
            for answer in self.talk.answers_for(turn, ()):
                if self.asks_for_move(self.talk.run([*step.lines, answer], seed).turns[-1]):
                    self.talk.fillers[turn.site] = answer
                    return True
        self._others.add(turn.site)
        return False

    def actions(self, step: Step) -> list[Action]:
        """What the code did during this move, line by line."""
        earlier = len(step.start.lines) + len(self.template) * (len(step.moves) - 1)
        return self.talk.run(step.lines, step.start.seed, record_from=earlier).actions

    def loss(
        self, item: str, share: float, mistake: str, what: str, step: Step, cause: str, line: int | None
    ) -> Loss:
        lost = self.loss_at(item, share, mistake, what, step.lines, cause, line, step.start.seed)
        if step.start.board:
            squares = set(itertools.product(range(step.start.n), repeat=2))
            lost.starting = (
                f"with {listed([str(at) for at in sorted(squares - step.start.board)])} empty at the start"
            )
        lost.expected = drawn(step.expected, step.start.n, self.piece)
        lost.actual = [] if step.broke else drawn(step.after, step.start.n, self.piece)
        return lost

    def loss_at(
        self,
        item: str,
        share: float,
        mistake: str,
        what: str,
        lines: Sequence[str],
        cause: str,
        line: int | None,
        seed: int = 0,
    ) -> Loss:
        heard = self.talk.run(lines, seed)
        if heard.problem:
            cause, line = heard.problem, heard.line
        return Loss(item, share, mistake, what, cause, line, heard.typed, screen=screen_of(heard, lines))


def shown_in(turns: Sequence[Turn]) -> str:
    return "\n".join(turn.shown for turn in turns)


def first_line(actions: Sequence[Action], *kinds: str) -> int | None:
    return next((action.line for action in actions if action.kind in kinds), None)


def last_line(actions: Sequence[Action], *kinds: str) -> int | None:
    return first_line(actions[::-1], *kinds)


def shortest(steps: Sequence[Step]) -> Step:
    return min(steps, key=lambda step: (len(step.moves), step.start.n))
