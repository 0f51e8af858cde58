"""The process that runs one submission. It reads scripts and writes transcripts, a line of JSON each."""

import contextlib
import json
import os
import sys

from loopboard.marking.sandbox.script_runner import ScriptRunner
from loopboard.marking.sandbox.transcript import Script


def main() -> None:
    # The program may write to the real streams, so the parent is answered on copies.
    requests = os.fdopen(os.dup(0), encoding="ascii")
    replies = os.fdopen(os.dup(1), "w", encoding="ascii")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    first = requests.readline()
    if not first:  # it was started ahead, and never needed
        return
    source, modules, seconds, memory = json.loads(first)
    _limit(seconds, memory)
    sys.dont_write_bytecode = True
    runner = ScriptRunner(source, modules)
    for line in requests:
        replies.write(runner.run(Script(*json.loads(line))).to_json() + "\n")
        replies.flush()


def _limit(seconds: int, memory: int) -> None:
    """The parent watches too, which is all that Windows has. These hold even if the parent is killed."""
    if sys.platform != "win32":
        import resource

        limits = {"CPU": seconds, "DATA": memory, "FSIZE": 0, "CORE": 0}
        for name, most in limits.items():
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))
