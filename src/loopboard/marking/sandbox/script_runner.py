"""Runs one program from a script, as often as asked. It observes, and judges nothing."""

import ast
import contextlib
import importlib
import random
import re
import sys
from collections.abc import Mapping
from functools import cached_property
from types import FrameType
from typing import Any

from loopboard.marking.sandbox import variables
from loopboard.marking.sandbox.protection import programs_deeds, protected
from loopboard.marking.sandbox.repeatable import repeatable
from loopboard.marking.sandbox.transcript import CRASH, ENDLESS, FINISHED, WAITING, Script, Transcript, Turn
from loopboard.running.instrument import compile_quietly
from loopboard.running.outside_functions import CELL_PREFIX
from loopboard.running.own_modules import OwnModules
from loopboard.running.recording.actions import actions_in
from loopboard.running.runner import Program
from loopboard.running.trace import Problem

_PAUSING_CALLS = ("input", "sys.stdin.readline", "stdin.readline", "screen.ask")
_MOST_FILLERS = 300
_MOST_ACTIONS = 4000
_ENDINGS = {"out-of-input": WAITING, "endless": ENDLESS}


class ScriptRunner:
    def __init__(self, source: str, modules: Mapping[str, str]) -> None:
        self._first = self._draft = _Compiled(source)
        own = {name: text for name, text in modules.items() if name not in sys.modules}
        self._modules = OwnModules(own, compile_quietly)
        if "numpy" in source:  # it must be loaded before it can be seeded
            with contextlib.suppress(ImportError):
                importlib.import_module("numpy.random")

    def run(self, script: Script) -> Transcript:
        if script.quickly and script.source:
            from loopboard.marking.sandbox.quick_run import run_quickly  # marking itself never needs it

            with protected():
                return run_quickly(script.source, script)
        namespace: dict[str, Any] = {"__name__": "__main__", "__file__": "program.py"}
        namespace |= {"exit": sys.exit, "quit": sys.exit}
        if script.source and script.source != self._draft.source:
            self._draft = _Compiled(script.source)
        code = self._draft if script.source else self._first
        program = code.plain if script.record_from is None else code.recording
        typist = _Typist(script, code.pauses if script.skips_pauses else set(), program)
        with self._modules.importable(), repeatable(script.seed), protected() as refusals:
            if script.random_seed is not None:
                random.seed(script.random_seed)
            trace = program.run(namespace, typist.answer, script.budget)
        error = trace.error
        if error and error.kind == "interrupted":
            raise KeyboardInterrupt
        ending = _ENDINGS.get(error.kind, CRASH) if error else FINISHED
        problem = None if ending == WAITING else error
        if trace.output_cut or typist.fillers_left < 0:
            ending, problem = (
                ENDLESS,
                problem or Problem("endless", error.line if error else None, "endless-output"),
            )
        if not typist.stopped:
            grids = {name: text for name, value in namespace.items() if (text := variables.grid_text(value))}
            typist.turns.append(Turn(typist.take(trace.output)[-5000:], "", grids, {}))
        since = typist.recording_from
        actions = actions_in(step for step in trace.steps if since and step.typed >= since)[:_MOST_ACTIONS]
        typed = [line for _, line in trace.typed]
        blocked = programs_deeds(refusals, error.exception if error else "")
        return Transcript(typist.turns, typed, ending, problem, blocked, actions, typist.last_meant)


class _Compiled:
    def __init__(self, source: str) -> None:
        self.source = source
        self.plain = Program(source)
        self.pauses = _pause_lines(source)

    @cached_property
    def recording(self) -> Program:
        return Program(self.source, recording=True)


class _Typist:
    def __init__(self, script: Script, pauses: set[int], program: Program) -> None:
        self._script, self._pauses, self._program = script, pauses, program
        self.turns: list[Turn] = []
        self.stopped, self.last_meant = False, 0
        self.fillers_left = _MOST_FILLERS
        self.recording_from: int | None = None
        self._seen, self._pending, self._typed = 0, "", 0
        self._last_site = ""

    def take(self, output: str) -> str:
        new, self._pending, self._seen = self._pending + output[self._seen :], "", len(output)
        return new

    def answer(self, output: str) -> str | None:
        script, frames = self._script, _program_frames()
        site = "/".join([str(frame.f_lineno) for frame in frames]) or "?"
        self._typed += 1
        self._program.refill_budget()
        # A prompt that comes straight back wasn't only in the way: it is a turn of its own.
        is_in_the_way = site in script.fillers and site != self._last_site
        self._last_site = site
        if is_in_the_way or (frames and frames[0].f_lineno in self._pauses):
            self.fillers_left -= 1
            filler = script.fillers.get(site, "")
            self._pending = f"{self.take(output)}{filler}\n"
            return filler if self.fillers_left >= 0 else None
        values = list(variables.named_values(frames, script.variables)) if frames else []
        grids = {name: text for name, value, _ in values if (text := variables.grid_text(value))}
        index = len(self.turns)
        self.turns.append(
            Turn(self.take(output), site, grids, _described(values) if script.variables else {})
        )
        if index == script.record_from:
            self.recording_from = self._typed
        if script.forget and script.forget[0] == index:
            frames[0].f_globals.pop(script.forget[1], None)
        self.stopped = index == len(script.lines)
        if self.stopped:
            return None
        self.last_meant = self._typed
        return script.lines[index]


def _program_frames() -> list[FrameType]:
    """Innermost first."""
    frames = []
    frame: FrameType | None = sys._getframe(2)
    while frame and frame.f_code is not Program.run.__code__:
        if frame.f_code.co_filename.startswith(CELL_PREFIX):
            frames.append(frame)
        frame = frame.f_back
    return frames


def _described(values: list[tuple[str, Any, bool]]) -> dict[str, tuple[str, int, bool]]:
    """A second name for one of a grid's rows isn't a variable of its own."""
    grids = [value for _, value, _ in values if type(value) is list and variables.grid_text(value)]
    rows = {id(row) for grid in grids for row in grid}
    return {
        name: (variables.text_of(value), id(value), is_global)
        for name, value, is_global in values
        if id(value) not in rows and not name.startswith("__")
    }


def _pause_lines(source: str) -> set[int]:
    """Where the program waits for a line and never looks at it, as in "Press Enter"."""
    lines: set[int] = set()
    if not re.search(r"(?m)(^|[:;])\s*[\w.]*(input|readline|ask)\s*\(", source):  # quicker than the walk
        return lines
    for node in ast.walk(compile_quietly(source, "<program>", ast.PyCF_ONLY_AST)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            if ast.unparse(node.value.func) in _PAUSING_CALLS:
                lines.update(range(node.lineno, (node.end_lineno or 0) + 1))
    return lines
