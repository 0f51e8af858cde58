"""A child process for learners' code: starting it bare, watching it, and leaving nothing behind.

Its other end is in serving.py. The two exchange lines of JSON.
"""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any, NamedTuple

_TICK = 0.1  # seconds
_START_SECONDS = 120
_LONGEST_REPLY = 8 * 2**20
_START = (
    "import importlib, sys; name = sys.argv[1]; sys.path += sys.argv[2:]; del sys.argv[1:]; "
    "importlib.import_module(name).main()"
)


class Limits(NamedTuple):
    """A busy or a paused computer uses up none of the processor time. Windows has only the waits."""

    work: float = 5  # seconds of processor time, for one request
    all_work: int = 30
    wait: float = 20  # seconds on the clock, for one reply
    all_waits: float = 120
    memory: int = 512  # MB


class Cancelled(Exception):
    """The batch was stopped while this process was in use."""


class Ended(Exception):
    """No reply will come. `why` is the name of one of the Limits, or "crash", "no-start" or "outside"."""

    def __init__(self, why: str, most: float = 0) -> None:
        super().__init__(why)
        self.why, self.most = why, most

    @property
    def is_the_codes_doing(self) -> bool:
        return self.why in ("work", "all_work", "memory", "crash")


class Sandbox:
    """Runs `main()` of the named module. It starts at once, so that it can be made ahead of need."""

    def __init__(self, module: str, limits: Limits) -> None:
        self.stop = threading.Event()  # set it, or put a shared one here, to cancel
        self._limits = limits
        self._closed = threading.Event()
        self._excess: Ended | None = None
        self._has_started = self._is_awaited = False
        self._waited = self._waited_in_all = 0.0
        self._folder = tempfile.TemporaryDirectory(prefix="loopboard-", ignore_cleanup_errors=True)
        self._process = _start(module, self._folder.name)
        self.send(limits)
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def send(self, message: object) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # a dead child shows itself by not replying
            self._process.stdin.write(json.dumps(message).encode("ascii") + b"\n")
            self._process.stdin.flush()

    def ask(self, message: object) -> bytes:
        """Gives the reply, or raises Ended or Cancelled."""
        if not self._has_started:
            self._reply_to(None)
            self._has_started, self._waited_in_all = True, 0
        return self._reply_to(message)

    def _reply_to(self, message: object) -> bytes:
        assert self._process.stdout
        self._waited, self._is_awaited = 0, True
        if message is not None:
            self.send(message)
        reply = self._process.stdout.readline(_LONGEST_REPLY)
        self._is_awaited = False
        if reply.endswith(b"\n"):
            return reply
        if self.stop.is_set():
            raise Cancelled
        raise self._why_it_ended()

    def _why_it_ended(self) -> Ended:
        if not self._has_started:
            return Ended("no-start")
        if self._excess:
            return self._excess
        with contextlib.suppress(subprocess.TimeoutExpired):
            status = self._process.wait(1)
            if sys.platform != "win32":
                if status == -signal.SIGPROF:
                    return Ended("work", self._limits.work)
                if status == -signal.SIGXCPU:
                    return Ended("all_work", self._limits.all_work)
                if -status in (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP):
                    return Ended("outside")
        return Ended("crash")

    def _watch(self) -> None:
        """Counts its own ticks, and never reads the clock: so a pause, however long, is one tick."""
        while not self._closed.wait(_TICK):
            if self._is_awaited:
                self._waited += _TICK
                self._waited_in_all += _TICK
                self._excess = self._limit_passed()
            if self._excess or self.stop.is_set():
                self._kill()
                return

    def _limit_passed(self) -> Ended | None:
        limits = self._limits
        if not self._has_started:
            return Ended("no-start") if self._waited > _START_SECONDS else None
        if self._waited > limits.wait:
            return Ended("wait", limits.wait)
        if self._waited_in_all > limits.all_waits:
            return Ended("all_waits", limits.all_waits)
        if _memory_of(self._process.pid) > limits.memory * 2**20:
            return Ended("memory", limits.memory)
        return None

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


def _start(module: str, folder: str) -> "subprocess.Popen[bytes]":
    libraries = [path for path in sys.path if path.endswith("-packages")]
    environment = {name: os.environ[name] for name in ("SYSTEMROOT", "LD_LIBRARY_PATH") if name in os.environ}
    environment |= {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "HOME": folder}
    home = str(Path(__file__).parents[3])
    return subprocess.Popen(
        [sys.executable, "-S", "-P", "-X", "utf8", "-c", _START, module, home, *libraries],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=folder,
        env=environment,
        start_new_session=True,  # Ctrl-C is the parent's to answer
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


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
