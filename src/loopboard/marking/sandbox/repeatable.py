"""Gives a marked program the same luck, clock and console each time."""

import contextlib
import itertools
import os
import random
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any

# Commands that only dress a console up.
_HARMLESS = re.compile(
    r"(\s*(cls|clear|pause|color|title|chcp|mode|tput|reset)\b[\w =:>-]*(\|\||&&?|;)?)*\s*", re.IGNORECASE
)


@contextlib.contextmanager
def repeatable(seed: int) -> Iterator[None]:
    """Every source of luck follows the seed, and clearing the screen does nothing."""
    luck, clock = random.Random(seed), itertools.count(1_700_000_000 + seed * 7.919_371, 0.013_7)
    real_seed, state = random.Random.seed, random.getstate()

    def seed_from_ours(self: random.Random, a: Any = None, version: int = 2) -> None:
        # A small fixed seed is the program's own doing. Any other is the clock's.
        fixed = (isinstance(a, str) and sum(map(str.isdigit, a)) < 6) or (
            isinstance(a, int) and abs(a) < 100_000
        )
        real_seed(self, a if fixed else luck.getrandbits(64), version)

    def unless_harmless(real: Any, result: Any) -> Any:
        def call(command: Any, *arguments: Any, **options: Any) -> Any:
            words = command if isinstance(command, str) else " ".join(map(str, command))
            harmless = _HARMLESS.fullmatch(words.removeprefix("cmd /c"))
            return result if harmless else real(command, *arguments, **options)

        return call

    shared: Any = random.random.__self__  # type: ignore[attr-defined]
    changes: list[tuple[Any, str, Any]] = [
        (random.Random, "seed", seed_from_ours),
        (random, "seed", lambda a=None, version=2: seed_from_ours(shared, a, version)),
        (random, "_urandom", luck.randbytes),
        (os, "urandom", luck.randbytes),
        (time, "time", lambda: next(clock)),
        (time, "time_ns", lambda: int(next(clock) * 1e9)),
        (os, "_exit", sys.exit),
        (os, "get_terminal_size", lambda *_: os.terminal_size((80, 24))),
        (os, "system", unless_harmless(os.system, 0)),
        (subprocess, "call", unless_harmless(subprocess.call, 0)),
        (subprocess, "run", unless_harmless(subprocess.run, subprocess.CompletedProcess([], 0))),
        *_background_threads_wait(),
    ]
    originals = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed)
    try:
        for change in changes:
            setattr(*change)
        yield
    finally:
        for original in originals:
            setattr(*original)
        random.setstate(state)


def _background_threads_wait() -> list[tuple[Any, str, Any]]:
    """No time passes, so a timer never fires. Any other background thread runs when it is waited for."""
    real_start, real_join, ours = threading.Thread.start, threading.Thread.join, threading.get_ident()
    waiting: list[threading.Thread] = []

    def start(thread: threading.Thread) -> None:
        if threading.get_ident() == ours and (thread.daemon or isinstance(thread, threading.Timer)):
            waiting.append(thread)
        else:
            real_start(thread)

    def join(thread: threading.Thread, timeout: float | None = None) -> None:
        if thread not in waiting:
            real_join(thread, timeout)
        elif timeout is None and not isinstance(thread, threading.Timer):
            thread.run()

    return [(threading.Thread, "start", start), (threading.Thread, "join", join)]
