"""The child's end of a Sandbox."""

import contextlib
import json
import os
import signal
import sys
from collections.abc import Callable
from typing import Any


def serve(answer: Callable[[Any], str]) -> None:
    """Replies to each request with one line, until the parent has done."""
    # The learner's code may write to the real streams, so the parent is answered on copies.
    requests = os.fdopen(os.dup(0), encoding="ascii")
    replies = os.fdopen(os.dup(1), "w", encoding="ascii")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    work, all_work, _, _, memory = json.loads(requests.readline())
    sys.dont_write_bytecode = True
    _limit(all_work, memory * 2**20)
    print("ready", file=replies, flush=True)
    for line in requests:
        _end_after(work)
        print(answer(json.loads(line)), file=replies, flush=True)


def _end_after(processor_seconds: float) -> None:
    """The signal has no handler, so it ends even a loop that is inside Python itself."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, processor_seconds)


def _limit(seconds: int, memory: int) -> None:
    """These hold even if the parent is killed."""
    if sys.platform != "win32":
        import resource

        limits = {"CPU": (seconds, seconds + 1), "DATA": (memory, memory), "FSIZE": (0, 0), "CORE": (0, 0)}
        for name, soft_and_hard in limits.items():
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), soft_and_hard)
