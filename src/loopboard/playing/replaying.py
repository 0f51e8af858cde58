"""Runs a program from the top on some typed lines, and says how things then stand."""

import contextlib
import importlib
import os
import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from time import process_time
from types import FrameType
from typing import Any

from loopboard.marking.sandbox.repeatable import repeatable
from loopboard.playing import tracebacks
from loopboard.playing.boards import Board, boards_in, variables_in
from loopboard.playing.sources import Code
from loopboard.playing.surroundings import Picture, ScratchFiles, replaced
from loopboard.running.guard import BUDGET
from loopboard.running.outside_functions import CELL_PREFIX
from loopboard.running.own_modules import OwnModules
from loopboard.running.runner import Program
from loopboard.running.trace import Problem, Trace

CTRL_C = "\x03"  # in place of a typed line
MOST_OUTPUT = 2_000_000
MOST_SECONDS = 5  # of processor time, for all the earlier turns together
WAITING, FINISHED, FAILED, TOO_LONG = "waiting", "finished", "failed", "too-long"


@dataclass(frozen=True)
class Moment:
    state: str
    output: str
    typed: list[tuple[int, str]]  # the lines that it read, and how much was printed before each
    picture: str | None  # from screen.show
    boards: list[Board]
    boards_before: list[Board]  # as the last line was typed
    variables: dict[str, str]
    problem: Problem | None  # what stopped it; or, if it is waiting, an error that its `except` keeps hiding
    traceback: str
    files: list[str]  # that it wrote to, in vain


class Replayer:
    def __init__(self, code: Code, budget: int = BUDGET) -> None:
        self.code, self._budget = code, budget
        self._plain = _Runner(code, recording=False)
        if "numpy" in code.source:  # it must be loaded before it can be seeded
            with contextlib.suppress(ImportError):
                importlib.import_module("numpy.random")

    @cached_property
    def _recording(self) -> "_Runner":
        return _Runner(self.code, recording=True)

    def play(self, lines: Sequence[str], seed: int) -> Moment:
        run = _Run(self._plain, lines, self.code.name)
        with run.picture.kept_apart():
            trace = run.go(seed, self._budget)
        return run.moment(trace, self.code)

    def record(self, lines: Sequence[str], seed: int, last_turn_only: bool) -> Trace:
        """The program must read all of these lines."""
        run = _Run(self._recording, lines, self.code.name, record_later=last_turn_only and bool(lines))
        return run.go(seed, self._budget)


class _Runner:
    def __init__(self, code: Code, recording: bool) -> None:
        self.program = Program(code.source, recording)
        self.modules = OwnModules(code.modules, self.program.compile_module)


class _Run:
    def __init__(self, runner: _Runner, lines: Sequence[str], name: str, record_later: bool = False) -> None:
        self._runner, self._lines, self._record_later = runner, lines, record_later
        self._namespace: dict[str, Any] = {"__name__": "__main__", "__file__": name}
        self._namespace |= {"exit": sys.exit, "quit": sys.exit}
        self.picture, self._files = Picture(), ScratchFiles()
        self._typed: list[tuple[int, str]] = []
        self._calls: list[FrameType] = []  # the functions that were running at the last question
        self._before: list[Board] = []
        self._error: BaseException | None = None
        self._waiting: Moment | None = None

    def go(self, seed: int, budget: int) -> Trace:
        self._began, self._outside = process_time(), sys._getframe()
        with (
            self._runner.modules.importable(),
            self._files.in_place(),
            replaced(sys, "argv", [self._namespace["__file__"]]),
            repeatable(seed),
        ):
            return self._runner.program.run(
                self._namespace,
                self._answer,
                budget,
                most_output=MOST_OUTPUT,
                record_later=self._record_later,
                on_error=self._note_error,
            )

    def moment(self, trace: Trace, code: Code) -> Moment:
        error = trace.error
        if self._waiting:
            return replace(self._waiting, problem=error if error and error.advice else None)
        if error is None or (error.kind == "interrupted" and self._typed and self._typed[-1][1] == CTRL_C):
            farewell = self._error.code if isinstance(self._error, SystemExit) else None
            output = f"{trace.output}{farewell}\n" if isinstance(farewell, str) else trace.output
            return self._look(TOO_LONG if trace.output_cut else FINISHED, output)
        if error.kind == "crash" and self._error:
            return self._look(FAILED, trace.output, error, tracebacks.of_crash(self._error, error, code))
        report = tracebacks.of_unreadable(code) if error.kind == "syntax" else ""
        return self._look(FAILED, trace.output, error, report)

    def _answer(self, output: str) -> str | None:
        program, count = self._runner.program, len(self._typed)
        self._calls = _functions(self._running_frames())[::-1]
        is_too_long = len(output) >= MOST_OUTPUT or (
            count < len(self._lines)
            and not self._record_later
            and process_time() - self._began > MOST_SECONDS
        )
        if is_too_long or count == len(self._lines):
            # Now, since a `finally` block would go on to print and to change things.
            self._waiting = self._look(TOO_LONG if is_too_long else WAITING, output)
            return None
        if count == len(self._lines) - 1:
            self._before = boards_in(self._scopes())
            if self._record_later:
                program.begin_recording()
        program.refill_budget()
        self._typed.append((len(output), self._lines[count]))
        if self._lines[count] == CTRL_C:
            raise KeyboardInterrupt
        return self._lines[count]

    def _running_frames(self) -> Iterator[FrameType]:
        """Innermost first. Not the kernel's own, which are many: each turn replays every question."""
        frame: FrameType | None = sys._getframe()
        while frame and frame is not self._outside:
            yield frame
            frame = frame.f_back

    def _note_error(self, error: BaseException) -> None:
        self._error = error
        self._calls = _functions(frame for frame, _ in traceback.walk_tb(error.__traceback__))

    def _scopes(self) -> list[Mapping[str, object]]:
        return [self._namespace, *(frame.f_locals for frame in self._calls[:20])]

    def _look(self, state: str, output: str, problem: Problem | None = None, report: str = "") -> Moment:
        # A board that only main() named is still worth seeing at the end. Its other variables are gone.
        variables = variables_in([self._namespace] if state == FINISHED else self._scopes())
        boards = boards_in(self._scopes())
        before = self._before if len(self._typed) == len(self._lines) else []
        files = [os.path.basename(path) for path in self._files.written]
        return Moment(
            state, output, self._typed, self.picture.text, boards, before, variables, problem, report, files
        )


def _functions(frames: Iterable[FrameType]) -> list[FrameType]:
    return [
        frame
        for frame in frames
        if frame.f_code.co_filename.startswith(CELL_PREFIX) and not frame.f_code.co_name.startswith("<")
    ]
