"""What the marker asks of one run of a program, and what comes back. Both travel as JSON."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from loopboard.running.recording.actions import Action
from loopboard.running.trace import Problem
from loopboard.wording import Message

WAITING, FINISHED, CRASH, ENDLESS = "waiting", "finished", "crash", "endless"


class CannotFollow(Exception):
    """The marker can't be sure of a mark."""

    def __init__(self, reason: Message, screen: str = "", line: int | None = None) -> None:
        super().__init__(reason)
        self.reason, self.screen, self.line = reason, screen, line


class Script(NamedTuple):
    lines: Sequence[str]
    seed: int
    budget: int
    fillers: Mapping[str, str]  # prompts that always get the same answer, by site
    variables: bool = False  # describe them at each prompt
    forget: tuple[int, str] | None = None  # delete this variable before typing that line
    record_from: int | None = None  # note each step, once this many lines are typed
    skips_pauses: bool = True  # "Press Enter" takes none of the lines
    random_seed: int | None = None  # for the `random` module alone, in place of `seed`
    quickly: bool = False  # for a draft: only what it prints, as one turn, and how it ends
    source: str | None = None  # a changed copy of the program, to run in its place


class Turn(NamedTuple):
    """The program, from one typed line to the moment that it wants the next."""

    output: str
    site: str  # the lines of code that are asking; empty if the program has stopped
    grids: dict[str, str]  # its lists of lists, drawn as text
    variables: dict[str, tuple[str, int, bool]]  # each one's text and identity, and whether it is global
    screen: str = ""  # for a program that moves the cursor: all that is on show

    @property
    def shown(self) -> str:
        return self.screen or self.output


class Transcript(NamedTuple):
    turns: list[Turn]  # one more than the lines that were read
    typed: list[str]  # fillers included
    ending: str
    problem: Problem | None  # for a crash or an endless run
    blocked: list[str]
    actions: list[Action]
    last_meant: int = 0  # how many of `typed` there are up to the last that isn't a filler

    def to_json(self) -> str:
        error = self.problem
        problem = error and [error.kind, error.line, error.cause, error.facts, error.exception]
        return json.dumps(
            [self.turns, self.typed, self.ending, problem, self.blocked, self.actions, self.last_meant]
        )

    @classmethod
    def from_json(cls, text: bytes) -> "Transcript":
        turns, typed, ending, problem, blocked, actions, last_meant = json.loads(text)
        actions = [Action(line, kind, cell and tuple(cell), *rest) for line, kind, cell, *rest in actions]
        problem = problem and Problem(*problem)
        return cls(list(map(Turn._make, turns)), typed, ending, problem, blocked, actions, last_meant)


Runner = Callable[[Script], Transcript]
