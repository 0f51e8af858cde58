"""Notices an `except` that catches the same error on pass after pass of a `while` loop."""

import ast
from types import FrameType
from typing import Any

from loopboard.running.errors import crashes
from loopboard.running.errors.finding import Finding
from loopboard.running.trace import Site

_FAULTS_IN_THE_CODE = (NameError, TypeError, AttributeError)  # asking again is no cure for these
_MANY_PASSES = 30


class _Streak:
    def __init__(self, handler: Site, error: BaseException, place: object, first_pass: int) -> None:
        self.handler, self.kind, self.place = handler, type(error), place
        self.line = error.__traceback__.tb_lineno if error.__traceback__ else None
        self.first_pass = self.last_pass = first_pass
        self.is_worth_telling = False
        self.finding: Finding | None = None


class SwallowedErrors:
    def __init__(self, filename: str, source: str, sites: list[Site]) -> None:
        self._filename, self._source, self._sites = filename, source, sites
        self._places: dict[tuple[int, int], tuple[Site, Site] | None] = {}
        self.streaks: dict[Site, _Streak] = {}  # by loop; the guard drops one when its loop starts afresh

    def note(self, error: BaseException | None, frame: FrameType) -> None:
        """Call it as an `except` block starts."""
        if frame.f_code.co_filename != self._filename or not error or not error.__traceback__:
            return
        lines = error.__traceback__.tb_lineno, frame.f_lineno
        if lines not in self._places:
            self._places[lines] = self._handler_and_loop(*lines)
        if not (found := self._places[lines]):
            return
        handler, loop = found
        place, streak = (handler, type(error), error.__traceback__.tb_lasti), self.streaks.get(loop)
        if not streak or streak.place != place or loop.passes - streak.last_pass not in (0, 1):
            streak = self.streaks[loop] = _Streak(handler, error, place, loop.passes)
        streak.last_pass = loop.passes
        is_long = streak.last_pass - streak.first_pass >= _MANY_PASSES
        if not streak.is_worth_telling and (is_long or issubclass(streak.kind, _FAULTS_IN_THE_CODE)):
            streak.is_worth_telling = True
            streak.finding = crashes.explain(error, self._filename, self._source)  # while its values last

    def _handler_and_loop(self, failed_on: int, now_on: int) -> tuple[Site, Site] | None:
        """The hook may report any line of its block, so take the first such block after the failure."""
        for site in self._sites:
            is_running = failed_on < site.line <= now_on <= getattr(site.node, "end_lineno", 0)
            if site.kind == "except" and site.filename == self._filename and is_running:
                loops = [loop for loop in site.loops if loop.kind == "while"]
                return (site, loops[-1]) if loops else None
        return None

    def facts(self, kind: str, line: int | None) -> dict[str, Any]:
        """For a Problem of this kind, on this line."""
        for loop, streak in self.streaks.items():
            if kind == "endless":
                is_there = line == loop.line
                is_long = streak.first_pass == 1 or streak.last_pass - streak.first_pass >= _MANY_PASSES
            else:
                is_there = loop.line <= (line or 0) <= getattr(loop.node, "end_lineno", 0)
                is_long = streak.first_pass == 1 and issubclass(streak.kind, _FAULTS_IN_THE_CODE)
            # Catching text that isn't a number is the very job of such an `except`.
            is_intended = streak.finding and streak.finding.id == "not-a-number"
            goes_on = loop.passes - streak.last_pass in (0, 1)
            if is_there and is_long and goes_on and streak.is_worth_telling and not is_intended:
                return _facts(streak)
        return {}


def _facts(streak: _Streak) -> dict[str, Any]:
    handler = streak.handler.node
    about = {
        "exception": streak.kind.__name__,
        "handler_line": streak.handler.line,
        "line": streak.line,
        "first_pass": streak.first_pass,
        "may_show_it": isinstance(handler, ast.ExceptHandler) and bool(handler.name),
        "advice": streak.finding and streak.finding.as_phrase(),
    }
    return {"hidden": streak.kind.__name__, "advice": "hidden-error", "about": about}
