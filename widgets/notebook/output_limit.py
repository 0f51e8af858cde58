"""Keeps a cell from filling the page, and the saved notebook, with output."""

import sys
from collections.abc import Callable
from typing import Any

from IPython.core.interactiveshell import InteractiveShell

from loopboard.wording import Message

MOST_LINES = 2_000
FLOOD_LINES = 50_000
ALWAYS_SHOWN = "loopboard_note"  # in a display's metadata
_LINE_LENGTH = 100  # a longer line counts as several
_LINES_IN_A_DISPLAY = 10
_LINES_KEPT = 12  # of a flood that was stopped
_LAST_LINES_KEPT = 4
_KEPT = _LINES_KEPT * _LINE_LENGTH  # characters, at each end
_SCREENFUL = 30


class OutputLimit:
    def __init__(self, shell: InteractiveShell, on_flood: Callable[[Message], None]) -> None:
        self._shell, self._on_flood = shell, on_flood
        self._streams: dict[str, _Stream] = {}
        self.start_again()

    def begin(self) -> None:
        self.end()
        self.start_again()
        self._streams = {name: _Stream(getattr(sys, name), self) for name in ("stdout", "stderr")}
        for name, stream in self._streams.items():
            setattr(sys, name, stream)
        publisher: Any = self._shell.display_pub
        publish, clear = publisher.publish, publisher.clear_output

        def publish_if_room(*arguments: Any, **options: Any) -> None:
            is_ours = (options.get("metadata") or {}).get(ALWAYS_SHOWN)
            if is_ours or options.get("update") or self._has_room(_LINES_IN_A_DISPLAY):
                publish(*arguments, **options)

        def clear_and_start_again(wait: bool = False) -> None:
            self.start_again()
            clear(wait)

        publisher.publish, publisher.clear_output = publish_if_room, clear_and_start_again

    def end(self) -> None:
        for name, stream in self._streams.items():
            if getattr(sys, name) is stream:
                setattr(sys, name, stream.real)
        if self._streams:
            del self._shell.display_pub.publish, self._shell.display_pub.clear_output
        self._streams = {}

    def start_again(self) -> None:
        self._lines = self._printed_lines = 0.0
        self._opening = self._ending = ""

    def shorten(self) -> None:
        """Leave only a few lines of a stopped cell's output, so that what is said about it can be seen."""
        if self._lines > MOST_LINES or self._printed_lines > _SCREENFUL:
            kept = [*self._opening.split("\n")[:_LINES_KEPT], "…"]
            if self._lines <= MOST_LINES:  # how far it had got
                kept += self._ending.splitlines()[1:][-_LAST_LINES_KEPT:]
            self._shell.display_pub.clear_output()
            print("\n".join(line[: _LINE_LENGTH * 2] for line in kept), flush=True)

    def shown_part(self, text: str) -> str:
        if not self._streams or (text.startswith("\r") and "\n" not in text):  # a progress bar redraws itself
            return text
        if len(self._opening) < _KEPT:
            self._opening += text[:_KEPT]
        room = MOST_LINES - self._lines
        lines = max(text.count("\n"), len(text) / _LINE_LENGTH)
        if room > 0:
            self._printed_lines += lines
            self._ending = (self._ending + text[-_KEPT:])[-_KEPT:]
        if 0 < room < lines:  # one write may hold it all
            fitting = "\n".join(text[: int(room * _LINE_LENGTH)].split("\n")[: int(room) + 1])
            self._streams["stdout"].real.write(fitting)
        return text if self._has_room(lines) else ""

    def _has_room(self, lines: float) -> bool:
        had_room = self._lines <= MOST_LINES
        self._lines += lines
        if had_room and self._lines > MOST_LINES:
            self._streams["stdout"].real.write(f"\n{Message('plain.output-cut')}\n")
        elif self._lines > FLOOD_LINES:
            self._on_flood(_FLOOD)
        return self._lines <= MOST_LINES


_FLOOD = Message("plain.flood", lines=FLOOD_LINES)


class _Stream:
    def __init__(self, real: Any, limit: OutputLimit) -> None:
        self.real, self._limit = real, limit

    def write(self, text: str) -> int:
        if not isinstance(text, str) or self._limit.shown_part(text):
            self.real.write(text)
        return len(text)

    def writelines(self, lines: list[str]) -> None:
        for line in lines:
            self.write(line)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)
