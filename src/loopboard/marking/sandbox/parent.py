"""Gives the marker a way to run one submission, in a process of its own."""

import contextlib
import queue
import sys
import threading
from collections.abc import Iterator, Mapping

from loopboard.marking.sandbox.process import Cancelled as Cancelled
from loopboard.marking.sandbox.process import Ended, Limits, Sandbox
from loopboard.marking.sandbox.transcript import CannotFollow, Runner, Script, Transcript
from loopboard.wording import Message

LIMITS = Limits()


class RunEnded(CannotFollow):
    """The process is gone. Another computer, or another day, might give a mark."""

    def __init__(self, ended: Ended, script: Script) -> None:
        super().__init__(Message(f"marker-ended.{ended.why}", most=ended.most, typed=script.lines[:12]))
        self.is_the_programs_doing = ended.is_the_codes_doing


@contextlib.contextmanager
def running(source: str, modules: Mapping[str, str], stop: threading.Event | None = None) -> Iterator[Runner]:
    if sys.platform == "emscripten":  # no processes, and the browser is a sandbox already
        from loopboard.marking.sandbox.script_runner import ScriptRunner

        yield ScriptRunner(source, modules).run
        return
    with contextlib.closing(_spares.take()) as sandbox:
        sandbox.stop = stop or sandbox.stop
        is_loaded = False

        def run(script: Script) -> Transcript:
            nonlocal is_loaded
            try:
                if not is_loaded:
                    sandbox.ask([source, dict(modules)])
                    is_loaded = True
                return Transcript.from_json(sandbox.ask(script))
            except Ended as ended:
                raise RunEnded(ended, script) from None

        yield run


@contextlib.contextmanager
def started_ahead() -> Iterator[None]:
    """For marking many. Python is slow to start, so one process starts while another is in use."""
    _spares.is_wanted = True
    try:
        yield
    finally:
        _spares.is_wanted = False
        _spares.close()


class _Spares:
    """Processes that have seen no program yet."""

    def __init__(self) -> None:
        self.is_wanted = False
        self._waiting: queue.SimpleQueue[Sandbox] = queue.SimpleQueue()

    def take(self) -> Sandbox:
        if not self.is_wanted:
            return _new_sandbox()
        if self._waiting.empty():
            self._waiting.put(_new_sandbox())
        self._waiting.put(_new_sandbox())
        return self._waiting.get()

    def close(self) -> None:
        while not self._waiting.empty():
            self._waiting.get().close()


def _new_sandbox() -> Sandbox:
    return Sandbox("loopboard.marking.sandbox.child", LIMITS)


_spares = _Spares()
