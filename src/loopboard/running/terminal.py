"""Stands in for the screen and the keyboard while learner code runs."""

import builtins
import io
import sys
from collections.abc import Callable, Iterable
from typing import Any

from loopboard.running.guard import Guard
from loopboard.running.trace import Problem

MOST_OUTPUT = 100_000

# Sees everything printed so far, prompt included; gives the next line, or None if there is none.
Answerer = Callable[[str], str | None]


def answer_from(lines: Iterable[object]) -> Answerer:
    remaining = map(str, lines)
    return lambda _output: next(remaining, None)


def with_typed(output: str, typed: Iterable[tuple[int, str]]) -> str:
    """The screen as its user saw it, with each typed line in its place."""
    parts, shown = [], 0
    for position, line in typed:
        parts += [output[shown:position], line, "\n"]
        shown = position
    return "".join([*parts, output[shown:]])


class Terminal(io.TextIOBase):
    encoding = "utf-8"
    __slots__ = ("_chunks", "_most", "size", "cut")  # every print uses these, and an io class's dict is slow

    def __init__(self, answer: Answerer | None, guard: Guard, most: int = MOST_OUTPUT) -> None:
        self._answer, self._guard, self._most = answer, guard, most
        self._chunks: list[str] = []
        self.size = 0
        self.cut = False
        self.typed: list[tuple[int, str]] = []

    @property
    def text(self) -> str:
        self._chunks = ["".join(self._chunks)]
        return self._chunks[0]

    def connect(self) -> None:
        self._real = sys.stdin, sys.stdout, sys.stderr, builtins.input
        sys.stdin = sys.stdout = sys.stderr = self
        builtins.input = self.input

    def disconnect(self) -> None:
        sys.stdin, sys.stdout, sys.stderr, builtins.input = self._real

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        length = len(text)
        if self.size + length > self._most:
            text, self.cut = text[: self._most - self.size], True
        if text:
            self._chunks.append(text)
            self.size += len(text)
        return length

    def input(self, prompt: object = "", /) -> str:
        sys.stdout.flush()  # the program may have wrapped it in a buffer of its own
        self.write(str(prompt))
        line = None
        if self._answer and not self._guard.problem:
            self.disconnect()  # the answerer may want the real screen and keyboard
            try:
                line = self._guard.wait_for(self._answer, self.text)
            finally:
                self.connect()
        if line is None:
            self._guard.stop(Problem("out-of-input", None, "out-of-input", {"typed": len(self.typed)}))
        self.typed.append((self.size, line))
        return line

    def readline(self, _size: int | None = -1, /) -> Any:
        return self.input() + "\n"

    @property
    def buffer(self) -> "_Bytes":
        return _Bytes(self)

    def reconfigure(self, **_settings: object) -> None:
        """Programs call this on the real streams to choose an encoding."""


class _Bytes(io.RawIOBase):
    """For programs that choose an encoding by wrapping `sys.stdout.buffer`."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    def writable(self) -> bool:
        return True

    def write(self, data: Any, /) -> int:
        self._terminal.write(bytes(data).decode("utf-8", "replace"))
        return len(data)
