"""What the marker asks of one run of a program, and what comes back. Both travel as JSON."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

WAITING, FINISHED, CRASH, ENDLESS = "waiting", "finished", "crash", "endless"


class CannotFollow(Exception):
    """The marker can't be sure of a mark. The message says why."""

    def __init__(self, reason: str, screen: str = "", line: int | None = None) -> None:
        super().__init__(reason)
        self.screen, self.line = screen, line


class Script(NamedTuple):
    lines: Sequence[str]
    seed: int
    budget: int
    fillers: Mapping[str, str]  # prompts that always get the same answer, by site
    variables: bool = False  # describe them at each prompt
    forget: tuple[int, str] | None = None  # delete this variable before typing that line
    record_from: int | None = None  # note each step, once this many lines are typed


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


class Action(NamedTuple):
    """A recorded step, or one look at a cell during it."""

    line: int
    kind: str  # "read", "write", or the kind of statement
    cell: tuple[int, int] | None = None
    wraps: bool = False


class Transcript(NamedTuple):
    turns: list[Turn]  # one more than the lines that were read
    typed: list[str]  # fillers included
    ending: str
    problem: str
    line: int | None
    blocked: list[str]
    actions: list[Action]

    @classmethod
    def from_json(cls, data: Any) -> "Transcript":
        turns, *middle, actions = data
        steps = [Action(line, kind, cell and tuple(cell), wraps) for line, kind, cell, wraps in actions]
        return cls._make([list(map(Turn._make, turns)), *middle, steps])


Runner = Callable[[Script], Transcript]
