"""One game with a program: its luck, the lines typed so far, and the latest version of its code."""

import secrets
from collections.abc import Sequence

from loopboard.errors import UserError
from loopboard.playing.replaying import FAILED, FINISHED, WAITING, Moment, Replayer
from loopboard.playing.sources import Code
from loopboard.running.guard import BUDGET
from loopboard.running.trace import Trace
from loopboard.wording import Message

MOST_LINES = 1_000
LONGEST_LINE = 1_000


def new_seed() -> int:
    """Not from `random`, which a cell may have seeded."""
    return secrets.randbelow(10**6)


class Session:
    def __init__(self, code: Code, seed: int, lines: Sequence[str] = (), budget: int = BUDGET) -> None:
        self._budget = budget
        self._replayer = Replayer(code, budget)
        self.start(seed, lines)

    @property
    def code(self) -> Code:
        return self._replayer.code

    @property
    def lines_read(self) -> list[str]:
        return [line for _, line in self.moment.typed]

    def start(self, seed: int, lines: Sequence[str] = ()) -> None:
        self.seed, self.lines = seed, list(lines)
        self.moment: Moment = self._replayer.play(self.lines, seed)

    def change_code(self, code: Code) -> None:
        """Lines that this version doesn't read are kept: it may have been saved in the middle of an edit."""
        self._replayer = Replayer(code, self._budget)
        self.start(self.seed, self.lines)

    def type(self, line: str) -> None:
        if self.moment.state != WAITING:
            raise UserError(str(Message("playing.not-asking")))
        if len(self.lines) >= MOST_LINES:
            raise UserError(str(Message("playing.too-many-lines", most=MOST_LINES)))
        if len(line) > LONGEST_LINE:
            raise UserError(str(Message("playing.line-too-long", most=LONGEST_LINE)))
        self.start(self.seed, [*self.lines, line])

    def take_back(self) -> None:
        self.start(self.seed, self.lines_read[:-1])

    def record(self, last_turn_only: bool) -> Trace:
        return self._replayer.record(self.lines_read, self.seed, last_turn_only)

    def standing(self) -> Message:
        moment = self.moment
        if moment.state == FAILED and moment.problem:
            return moment.problem.what
        if moment.state == WAITING and moment.problem:
            return Message("playing.hiding", advice=moment.problem.advice)
        if moment.state == FINISHED and not self.code.source.strip():
            return Message("playing.empty", file=self.code.name)
        unread = len(self.lines) - len(moment.typed)
        return Message(f"playing.{moment.state}", unread=unread, files=moment.files)
