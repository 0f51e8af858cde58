"""The parent's side of a child process: starting it bare, watching it, and leaving nothing behind."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from loopboard.marking.sandbox.transcript import CannotFollow, Runner, Script, Transcript
from loopboard.wording import Message

SECONDS = 30  # for all the runs of one submission
RUN_SECONDS = 5
MEMORY = 512 * 2**20
_LONGEST_REPLY = 8 * 2**20
_START = (
    "import sys; sys.path += sys.argv[1:]; del sys.argv[1:]; "
    "from loopboard.marking.sandbox.child import main; main()"
)


class Cancelled(Exception):
    """The batch was stopped while this submission was being marked."""


@contextlib.contextmanager
def running(source: str, modules: Mapping[str, str], stop: threading.Event | None = None) -> Iterator[Runner]:
    if sys.platform == "emscripten":  # no processes, and the browser is a sandbox already
        from loopboard.marking.sandbox.script_runner import ScriptRunner

        yield ScriptRunner(source, modules).run
        return
    child = _spares.take() or _Child()
    try:
        child.begin(source, modules, stop or threading.Event())
        yield child.run
    finally:
        child.close()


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
        self._waiting: queue.SimpleQueue[_Child] = queue.SimpleQueue()

    def take(self) -> "_Child | None":
        if not self.is_wanted:
            return None
        if self._waiting.empty():
            self._waiting.put(_Child())
        self._waiting.put(_Child())
        return self._waiting.get()

    def close(self) -> None:
        while not self._waiting.empty():
            self._waiting.get().close()


_spares = _Spares()


class _Child:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="loopboard-", ignore_cleanup_errors=True)
        folder = self._folder.name
        libraries = [path for path in sys.path if path.endswith("-packages")]
        environment = {
            name: os.environ[name] for name in ("SYSTEMROOT", "LD_LIBRARY_PATH") if name in os.environ
        }
        environment |= {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "HOME": folder}
        home = str(Path(__file__).parents[3])
        self._process = subprocess.Popen(
            [sys.executable, "-S", "-P", "-X", "utf8", "-c", _START, home, *libraries],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=environment,
            start_new_session=True,  # Ctrl-C is the parent's to answer
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._stop, self._closed = threading.Event(), threading.Event()
        self._excess: tuple[str, int] | None = None  # the limit that it went past, and that limit's value
        self._asked: float | None = None  # while a reply is awaited
        self._waited = 0.0
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def begin(self, source: str, modules: Mapping[str, str], stop: threading.Event) -> None:
        self._stop = stop
        self.send([source, dict(modules), SECONDS, MEMORY])

    def send(self, message: object) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # a dead child shows itself by not replying
            self._process.stdin.write(json.dumps(message).encode("ascii") + b"\n")
            self._process.stdin.flush()

    def run(self, script: Script) -> Transcript:
        assert self._process.stdout
        self._asked = asked = time.monotonic()
        self.send(script)
        reply = self._process.stdout.readline(_LONGEST_REPLY)
        self._asked, self._waited = None, self._waited + time.monotonic() - asked
        try:
            return Transcript.from_json(reply)
        except (ValueError, TypeError):
            if self._stop.is_set():
                raise Cancelled from None
            limit, most = self._excess or ("", 0)
            raise CannotFollow(
                Message("marker.killed", limit=limit, most=most, typed=script.lines[:12])
            ) from None

    def _watch(self) -> None:
        while not self._closed.wait(0.1):
            now = time.monotonic()
            if now - (self._asked or now) > RUN_SECONDS:
                self._excess = "run", RUN_SECONDS
            elif self._waited > SECONDS:
                self._excess = "all runs", SECONDS
            elif _memory_of(self._process.pid) > MEMORY:
                self._excess = "memory", MEMORY // 2**20
            if self._excess or self._stop.is_set():
                self._kill()
                return

    def _kill(self) -> None:
        if sys.platform == "win32":
            _kill_descendants(self._process.pid)
        else:
            with contextlib.suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        with contextlib.suppress(OSError):
            self._process.kill()

    def close(self) -> None:
        self._closed.set()
        self._watcher.join()
        self._kill()
        with contextlib.suppress(OSError), self._process:  # closes the pipes, and waits
            pass
        self._folder.cleanup()


def _family(pid: int) -> list[Any]:
    """On Windows a virtual environment's python.exe is only a launcher, so its children matter."""
    import psutil

    try:
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def _memory_of(pid: int) -> int:
    if sys.platform == "linux":  # where the child's own limit is enforced
        return 0
    try:
        return sum(process.memory_info().rss for process in _family(pid))
    except Exception:  # it has just ended
        return 0


def _kill_descendants(pid: int) -> None:
    for process in _family(pid)[1:]:
        with contextlib.suppress(Exception):
            process.kill()
