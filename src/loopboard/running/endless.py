"""Which loop used up the budget, and which of its variables isn't changing."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from types import FrameType, ModuleType

from loopboard.phrases import listed
from loopboard.running.trace import Problem, Site
from loopboard.running.values import describe, peek_number

_SAMPLES = 30
_MOST_LOOKS = 5_000


class Watch:
    def __init__(self, sites: list[Site], frame: FrameType) -> None:
        self._sites = sites
        self._loop = self._busiest(frame)
        self._seen: dict[str, list[str]] = {}
        self._gaps: dict[ast.Compare, list[int]] = {}
        self._samples = self._looks = 0

    def _busiest(self, frame: FrameType) -> Site | None:
        """A loop that ends starts its count again, so the endless one soon has the most passes."""
        loops = list(_running_loops(self._sites, frame))
        circling = [loop for loop in loops if loop.kind == "while" and loop.passes > _SAMPLES]
        return max(circling or loops, key=lambda loop: loop.passes, default=None)

    def sample(self, site: Site, frame: FrameType) -> bool:
        """True once it has seen enough."""
        self._looks += 1
        if site is self._loop and isinstance(site.node, ast.While) and self._samples < _SAMPLES:
            self._samples += 1
            for test in _bounds(site.node):
                left, right = peek_number(test.left, frame), peek_number(test.comparators[-1], frame)
                if left is not None and right is not None:
                    self._gaps.setdefault(test, []).append(abs(left - right))
            for name in _deciding_names(site.node):
                value = frame.f_locals.get(name, frame.f_globals.get(name, len))
                if not callable(value) and not isinstance(value, ModuleType):
                    self._seen.setdefault(name, []).append(describe(value))
        return self._samples >= _SAMPLES or self._looks >= _MOST_LOOKS

    def will_end(self, frame: FrameType) -> bool:
        """Is it counting through a range, or closing in on the number that it is compared with?"""
        if self._loop is None:
            return False
        if isinstance(self._loop.node, ast.While):
            return any(
                gaps[-1] < gaps[0] and gaps == sorted(gaps, reverse=True) for gaps in self._gaps.values()
            )
        over = getattr(self._loop.node, "iter", None)
        circling = any(
            loop.kind == "while" and loop.passes > 2 for loop in _running_loops(self._sites, frame)
        )
        return isinstance(over, ast.Call) and ast.unparse(over.func) == "range" and not circling

    def verdict(self, frame: FrameType, count: int, out_of_time: bool) -> Problem:
        spent = f"It was stopped after {count:,} steps" + (", when its time ran out." if out_of_time else ".")
        loop = self._loop
        if loop is None:
            return Problem("endless", None, f"`{frame.f_code.co_name}` keeps being called.", spent=spent)
        ours = loop.filename == self._sites[0].filename
        where = f"on line {loop.line}" if ours else "in a function that this code calls"
        line = loop.line if ours else None
        if not isinstance(loop.node, ast.While):
            return Problem("endless", line, f"The `for` loop {where} goes on too long.", spent=spent)
        return Problem(
            "endless", line, f"The `while` loop {where} didn't stop{self._why(loop.node)}.", spent=spent
        )

    def _why(self, loop: ast.While) -> str:
        forever = isinstance(loop.test, ast.Constant)
        if forever and not _ways_out(loop):
            return ": there is no `break` in it"
        result = "it never reaches a `break`" if forever else f"`{ast.unparse(loop.test)}` stays True"
        # Text that was cut short can't show that a value stands still.
        whole = {name: seen for name, seen in self._seen.items() if not set("…<") & set(seen[0])}
        stuck = [f"`{name}` is still `{seen[0]}`" for name, seen in whole.items() if len(set(seen)) == 1]
        moving = [f"`{name}`" for name, seen in self._seen.items() if len(set(seen)) > 1]
        if self._samples < 2 or not (stuck or moving):
            return f": {result}"
        if not moving:
            return f": {listed(stuck)} on every pass, so {result}"
        changes = f"{listed(moving)} {'keeps' if len(moving) == 1 else 'keep'} changing"
        return f": {listed([changes, *stuck])}, but {result}"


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
