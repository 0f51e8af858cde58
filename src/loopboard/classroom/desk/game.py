"""Playing a student's program. Each turn runs it from the top in the marker's sandbox, on a thread."""

import contextlib
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from loopboard.errors import UserError
from loopboard.marking import marker
from loopboard.marking.assessment import Assessment
from loopboard.marking.sandbox import parent
from loopboard.marking.sandbox.transcript import WAITING, CannotFollow, Script, Transcript
from loopboard.playing.console import Console, console_of
from loopboard.playing.session import LONGEST_LINE, MOST_LINES
from loopboard.wording import Message

_BUDGET = 100_000  # loop passes and calls for one turn, as in marking


class Screen(NamedTuple):
    console: Console
    lines: list[str]  # those that the program read
    ending: Message | None = None  # why it isn't asking for another
    line: int | None = None  # where it went wrong


_BLANK = Screen(console_of("", []), [])


class Game:
    def __init__(self, source: str, modules: Mapping[str, str], changed: Callable[[], None]) -> None:
        """`changed` is called on another thread, when there is a new screen."""
        self._source, self._modules, self._changed = source, modules, changed
        self._lock, self._stop = threading.Lock(), threading.Event()
        self._lines: list[str] = []
        self.seed, self.screen, self.is_running = 0, _BLANK, False

    def start(self, seed: int, lines: Sequence[str] = ()) -> None:
        """Returns at once. A run that is still going is given up."""
        with self._lock:
            self._stop.set()
            self._stop, self._lines = threading.Event(), list(lines)
            self.seed, self.is_running = seed, True
            threading.Thread(target=self._run, args=(list(lines), seed, self._stop), daemon=True).start()

    def type(self, line: str) -> None:
        if self.screen.ending and not self.is_running:
            raise UserError(str(Message("desk-game.not-asking")))
        if len(self._lines) >= MOST_LINES or len(line) > LONGEST_LINE:
            raise UserError(str(Message("desk-game.too-much", lines=MOST_LINES, letters=LONGEST_LINE)))
        self.start(self.seed, [*self._lines, line])

    def take_back(self) -> None:
        self.start(self.seed, self._lines[:-1])

    def close(self) -> None:
        self._stop.set()

    def _run(self, lines: list[str], seed: int, stop: threading.Event) -> None:
        with contextlib.suppress(parent.Cancelled):
            screen = self._screen_after(lines, seed, stop)
            with self._lock:
                if stop.is_set():
                    return
                self.screen, self._lines, self.is_running = screen, screen.lines, False
            self._changed()

    def _screen_after(self, lines: list[str], seed: int, stop: threading.Event) -> Screen:
        refusal = marker.parsed(self._source)
        if isinstance(refusal, Assessment):
            return _BLANK._replace(ending=refusal.reason, line=refusal.line)
        try:
            with parent.running(self._source, self._modules, stop) as run:
                return _screen_of(run(Script(lines, seed, _BUDGET, {}, skips_pauses=False)))
        except CannotFollow as doubt:
            ending = doubt.reason
        except OSError as error:
            ending = Message("desk-game.no-sandbox", error=str(error))
        earlier = self.screen if self.screen.lines == lines[:-1] else _BLANK
        return Screen(earlier.console, lines, ending)


def _screen_of(transcript: Transcript) -> Screen:
    lines = transcript.typed[: len(transcript.turns) - 1]
    output, typed = transcript.turns[0].output, []
    for line, turn in zip(lines, transcript.turns[1:], strict=False):
        typed.append((len(output), line))
        output += turn.output
    problem, ending = transcript.problem, None
    if transcript.ending != WAITING:
        ending = problem.what if problem else Message("desk-game.finished")
    if transcript.blocked and ending:
        ending = Message("marker.blocked", deeds=transcript.blocked, then=ending)
    return Screen(console_of(output, typed), lines, ending, problem.line if problem else None)
