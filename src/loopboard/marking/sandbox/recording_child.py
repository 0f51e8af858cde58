"""The process that records one submission for the player. It is sent the program, and the lines to type."""

import contextlib
import importlib
import json
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from loopboard.marking.sandbox.protection import protected
from loopboard.marking.sandbox.repeatable import repeatable
from loopboard.marking.sandbox.serving import serve
from loopboard.running import player
from loopboard.running.own_modules import OwnModules
from loopboard.running.runner import Program

_MOST_STEPS = 600
_BUDGET = 100_000  # for one turn, as in marking


def main() -> None:
    serve(lambda request: json.dumps(recording(*request)))


def recording(
    source: str, modules: Mapping[str, str], lines: Sequence[str], seed: int, begins_at: int
) -> dict[str, Any] | None:
    """From that line, counting from 1; or from the top. None if it isn't the run that the marker saw."""
    if "numpy" in source:  # it must be loaded before it can be seeded
        with contextlib.suppress(ImportError):
            importlib.import_module("numpy.random")
    program, waiting = Program(source, recording=True), enumerate(lines, 1)
    own = OwnModules({n: text for n, text in modules.items() if n not in sys.modules}, program.compile_module)

    def answer(_output: str) -> str | None:
        count, line = next(waiting, (None, None))
        program.refill_budget()
        if count == begins_at:
            program.begin_recording()
        return line

    namespace = {"__name__": "__main__", "__file__": "program.py", "exit": sys.exit, "quit": sys.exit}
    with own.importable(), repeatable(seed), protected():
        trace = program.run(namespace, answer, _BUDGET, _MOST_STEPS, record_later=bool(begins_at))
    if not trace.steps or [line for _, line in trace.typed] != list(lines):
        return None
    return player.data(trace, program=True, start=1, settings=False)
