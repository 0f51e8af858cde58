"""Watches a plain cell's loops, through the calls that hooks.py adds."""

import ast
import builtins
import math
import os
import sys
import threading
from collections import defaultdict
from collections.abc import Callable
from time import perf_counter
from types import FrameType
from typing import Any, NoReturn

from loopboard.running.endless import LoopSamples
from loopboard.running.growth import LOOK_EVERY, GrowthWatch
from loopboard.running.guard import is_harsh_exit
from loopboard.running.plain_cells import hooks
from loopboard.running.plain_cells.proof import StuckProof
from loopboard.wording import Message

PROVE_AFTER = 0.3  # seconds in one run of a loop
_MOST_LATE_WRITES = 50
_MOST_PROOF_TRIES = 200


class Stopped(BaseException):
    """Ends the cell. Its text says why."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class _RunningLoop:
    """One run of a `while` loop."""

    def __init__(self, node: ast.While) -> None:
        self.node, self.began = node, perf_counter()
        self.samples = LoopSamples(node)
        self.proof: StuckProof | None = None
        self.proof_tries = 0


class CellWatch:
    def __init__(self, time_limit: float, on_look: Callable[[float], None]) -> None:
        """`on_look` is told how long the cell has run since it began, or since a line was typed."""
        self._time_limit, self._on_look = time_limit, on_look
        self._due: dict[str, float] = defaultdict(float)
        self._loops: dict[str, _RunningLoop] = {}
        self.entering = self._loops.pop  # a loop that starts again has shown nothing yet
        self._known_threads = set(threading.enumerate())
        self.end()
        vars(builtins).update({hooks.WATCH: self, hooks.CLOCK: perf_counter, hooks.DUE: self._due})

    def begin(self) -> None:
        self.end()
        self._thread: int | None = threading.get_ident()
        self.restart_clock()

    def end(self) -> None:
        self._thread = None
        self._stop: Stopped | None = None
        self._flood: Message | None = None
        self._late_writes = 0
        self._growth = GrowthWatch()
        self._due.clear()
        self._loops.clear()

    def restart_clock(self) -> None:
        self._began = self._last_look = perf_counter()

    def ignore_thread(self, thread: threading.Thread) -> None:
        self._known_threads = {known for known in self._known_threads if known.is_alive()} | {thread}

    def note_flood(self, flood: Message) -> None:
        """Call it at each write past the limit. A loop that is seen to be nearing its end may go on."""
        self._flood = flood
        # One late write may only follow a pause of the whole computer. A loop with hooks looks in after it.
        is_late = perf_counter() - self._last_look > PROVE_AFTER
        self._late_writes = self._late_writes + 1 if is_late else 0
        if self._late_writes > _MOST_LATE_WRITES and threading.get_ident() == self._thread:
            self._halt(Message("plain.flooded", flood=flood, loop=None))  # by a loop that has no hooks

    def look(self, key: str) -> None:
        frame, node, now = sys._getframe(1), hooks.places[key], perf_counter()
        if threading.get_ident() != self._thread:
            self._due[key] = now + 0.1 if self._thread else math.inf
            return
        if self._stop:
            raise self._stop
        self._due[key], self._last_look = now + LOOK_EVERY, now
        facts = {"loop_line": node.lineno, "where": _where(frame)}
        if not isinstance(node, ast.FunctionDef) and (name := self._growth.doubling_variable(node, frame)):
            self._halt(Message("plain.doubling", why=Message("errors.doubling", name=name, **facts)))
        if isinstance(node, ast.While):
            self._look_at_while(key, node, frame, facts)
        if now - self._began > self._time_limit:
            self._halt(Message("plain.out-of-time", seconds=self._time_limit))
        self._on_look(now - self._began)

    def handling(self) -> None:
        """Starts each `except` that catches everything, so that it can swallow neither a stop nor ■."""
        if self._thread and isinstance(error := sys.exception(), Stopped | KeyboardInterrupt):
            raise error

    def gentle_exit(self, function: Any) -> Any:
        """A notebook's own exit() shuts the kernel down."""
        return sys.exit if self._thread and is_harsh_exit(function) else function

    def _look_at_while(self, key: str, node: ast.While, frame: FrameType, facts: dict[str, Any]) -> None:
        loop = self._loops.get(key) or self._loops.setdefault(key, _RunningLoop(node))
        if not self._flood and perf_counter() - loop.began < PROVE_AFTER:
            return
        if not loop.samples.are_enough:
            loop.samples.add(frame)
            self._due[key] = 0  # passes in a row show best what moves
        is_stuck = self._is_stuck(loop, frame)
        if is_stuck or (self._flood and loop.samples.are_enough and not loop.samples.are_closing_in):
            sentence, more = loop.samples.describe()
            what = Message(f"errors.{sentence}", **facts, **more)
            if is_stuck:
                self._halt(Message("plain.stuck", loop=what))
            self._halt(Message("plain.flooded", flood=self._flood, loop=what))

    def _is_stuck(self, loop: _RunningLoop, frame: FrameType) -> bool:
        if loop.proof_tries >= _MOST_PROOF_TRIES or not self._known_threads.issuperset(threading.enumerate()):
            return False  # another thread could change anything
        loop.proof = loop.proof or StuckProof(loop.node)
        loop.proof_tries += 1
        return loop.proof.is_proved(frame)

    def _halt(self, why: Message) -> NoReturn:
        self._stop = Stopped(why)
        self._due.clear()  # in case a `finally` carries on
        raise self._stop


def _where(frame: FrameType) -> Message | None:
    """For a loop that isn't in the cell itself."""
    code, file = frame.f_code, frame.f_globals.get("__file__")
    if file and os.path.basename(file) == os.path.basename(code.co_filename):
        return Message("plain.in-file", file=os.path.basename(file))
    if code.co_name != "<module>":
        return Message("plain.in-function", function=code.co_name)
    return None
