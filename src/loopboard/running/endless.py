"""Which loop used up the budget, and which of its variables isn't changing."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from types import FrameType, ModuleType

from loopboard.running.trace import Problem, Site
from loopboard.running.values import describe, peek_number

_SAMPLES = 30
_MOST_LOOKS = 5_000


class LoopSamples:
    """What the variables that decide a `while` loop held, on a few passes."""

    def __init__(self, loop: ast.While) -> None:
        self._loop, self._count = loop, 0
        self._seen: dict[str, list[str]] = {}
        self._gaps: dict[ast.Compare, list[int]] = {}

    def add(self, frame: FrameType) -> None:
        self._count += 1
        for test in _bounds(self._loop):
            left, right = peek_number(test.left, frame), peek_number(test.comparators[-1], frame)
            if left is not None and right is not None:
                self._gaps.setdefault(test, []).append(abs(left - right))
        for name in _deciding_names(self._loop):
            value = frame.f_locals.get(name, frame.f_globals.get(name, len))
            if not callable(value) and not isinstance(value, ModuleType):
                self._seen.setdefault(name, []).append(describe(value))

    @property
    def are_enough(self) -> bool:
        return self._count >= _SAMPLES

    @property
    def are_closing_in(self) -> bool:
        """On the number that one of them is compared with."""
        return any(gaps[-1] < gaps[0] and gaps == sorted(gaps, reverse=True) for gaps in self._gaps.values())

    def describe(self) -> tuple[str, dict[str, object]]:
        """A sentence of words.toml, and its facts."""
        forever = isinstance(self._loop.test, ast.Constant)
        if forever and not _ways_out(self._loop):
            return "no-break", {}
        stuck, moving = [], []
        for name, seen in self._seen.items():
            cut_short = "…" in seen[0] or "<" in seen[0]  # such text can't show that a value stands still
            if len(set(seen)) > 1:
                moving.append(name)
            elif self._count >= 2 and not cut_short:
                stuck.append((name, seen[0]))
        test = "" if forever else ast.unparse(self._loop.test)
        return "endless-while", {"test": test, "stuck": stuck, "moving": moving}


class LoopWatch:
    def __init__(self, sites: list[Site], frame: FrameType) -> None:
        self._sites = sites
        self._loop = self._busiest(frame)
        node = self._loop.node if self._loop else None
        self._samples = LoopSamples(node) if isinstance(node, ast.While) else None
        self._looks = 0

    def _busiest(self, frame: FrameType) -> Site | None:
        """A loop that ends starts its count again, so the endless one soon has the most passes."""
        loops = list(_running_loops(self._sites, frame))
        circling = [loop for loop in loops if loop.kind == "while" and loop.passes > _SAMPLES]
        return max(circling or loops, key=lambda loop: loop.passes, default=None)

    def sample(self, site: Site, frame: FrameType) -> bool:
        """True once it has seen enough."""
        self._looks += 1
        if site is self._loop and self._samples and not self._samples.are_enough:
            self._samples.add(frame)
        return self._looks >= _MOST_LOOKS or bool(self._samples and self._samples.are_enough)

    def will_end(self, frame: FrameType) -> bool:
        """Is it counting through a range, or closing in on the number that it is compared with?"""
        if self._samples:
            return self._samples.are_closing_in
        over = getattr(self._loop.node, "iter", None) if self._loop else None
        circling = any(
            loop.kind == "while" and loop.passes > 2 for loop in _running_loops(self._sites, frame)
        )
        return isinstance(over, ast.Call) and ast.unparse(over.func) == "range" and not circling

    def verdict(self, frame: FrameType, count: int, out_of_time: bool) -> Problem:
        facts: dict[str, object] = {"steps": count, "out_of_time": out_of_time}
        loop = self._loop
        if loop is None:
            return Problem("endless", None, "endless-calls", facts | {"function": frame.f_code.co_name})
        line = loop.line if loop.filename == self._sites[0].filename else None
        if line is None:
            facts["outside_loop"] = [loop.filename, loop.line]
        sentence, more = self._samples.describe() if self._samples else ("endless-for", {})
        return Problem("endless", line, sentence, facts | {"loop_line": line} | more)


def _running_loops(sites: list[Site], frame: FrameType | None) -> Iterator[Site]:
    loops = [site for site in sites if site.kind in ("for", "while", "generator")]
    while frame:
        for loop in loops:
            last = getattr(loop.node, "end_lineno", loop.line)
            if loop.filename == frame.f_code.co_filename and loop.line <= (frame.f_lineno or 0) <= last:
                yield loop
        frame = frame.f_back


def _ways_out(node: ast.AST, own: bool = True) -> list[ast.AST]:
    """The statements that leave this loop, and the tests that lead to them."""
    found: list[ast.AST] = []
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return | ast.Raise) or (own and isinstance(child, ast.Break)):
            found.append(child)
        elif inside := _ways_out(child, own and not isinstance(child, ast.For | ast.While)):
            found += [child.test, *inside] if isinstance(child, ast.If) else inside
    return found


def _deciding_tests(loop: ast.While) -> list[ast.expr]:
    exits = [way for way in _ways_out(loop) if isinstance(way, ast.expr)]
    return exits if isinstance(loop.test, ast.Constant) else [loop.test]


@lru_cache(maxsize=8)
def _deciding_names(loop: ast.While) -> list[str]:
    names = [node for test in _deciding_tests(loop) for node in ast.walk(test) if isinstance(node, ast.Name)]
    return list(dict.fromkeys(node.id for node in sorted(names, key=lambda n: (n.lineno, n.col_offset))))


@lru_cache(maxsize=8)
def _bounds(loop: ast.While) -> list[ast.Compare]:
    return [
        part for test in _deciding_tests(loop) for part in ast.walk(test) if isinstance(part, ast.Compare)
    ]
