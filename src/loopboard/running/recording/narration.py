"""One plain sentence for a step, which says only what the recording proves. Backticks mark code."""

import ast
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from loopboard.phrases import count_of, listed
from loopboard.running.recording.conditions import Condition
from loopboard.running.recording.effects import Effects, typed, value_text
from loopboard.running.recording.excerpts import excerpt
from loopboard.running.recording.replay import Replay
from loopboard.running.trace import Site, Step, Trace
from loopboard.wording import Message

_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_EXITS = ("exit", "quit", "sys.exit")


def sentences(trace: Trace) -> list[str]:
    replay, told = Replay(trace), []
    for position in range(1, len(trace.steps) + 1):
        replay.seek(position)
        told.append(sentence(replay))
    return told


def sentence(replay: Replay) -> str:
    trace, step = replay.trace, replay.step
    if step is None:
        if trace.steps:
            return "Nothing has run yet. Press Step to run the first line."
        return trace.error.message if trace.error else "There are no steps to show."
    if step.site is None:
        gap = f"Only the first {count_of(len(trace.steps) - 1, 'step')} were recorded."
        if not trace.error:
            return f"The code has finished, and these are its final values. {gap}"
        if trace.steps_cut and trace.error.kind != "endless":  # how much of an endless loop is of no interest
            return f"{trace.error.message} {gap}"
        return trace.error.message
    return _Narrator(replay, step, step.site).tell()


def notes(replay: Replay) -> list[str]:
    """Warnings about the step that Python itself never gives."""
    step = replay.step
    if step is None:
        return []
    found = []
    wrapping = [access for access in step.reads + step.writes if access.wraps]
    for access in wrapping[:1] or [access for access in step.rows if access.wraps][:1]:
        real = access._replace(written=tuple(i for i in (access.row, access.col) if i is not None))
        found.append(
            f"A negative index wraps round to the far edge: `{access.as_written()}` is `{real.as_written()}`."
        )
    for access in step.writes[:1]:
        rows = [str(r) for r, row in enumerate(replay.rows_of(access.grid_id)) if row == access.list_id]
        if len(rows) > 1:
            which = f"Rows {listed(rows)}" if len(rows) <= 8 else f"{len(rows)} rows"
            found.append(f"{which} of `{access.grid}` are one shared list, so a change shows in all of them.")
    return found


class _Narrator:
    def __init__(self, replay: Replay, step: Step, site: Site) -> None:
        self.replay, self.step, self.site = replay, step, site
        self.node: Any = site.node

    def tell(self) -> str:
        text: str = getattr(self, f"_tell_{self.site.kind}")()
        return f"{text[0].upper()}{text[1:]}."

    def _tell_if(self) -> str:
        keyword = "elif" if self._is_elif(self.node) else "if"
        if self.step.outcome:
            return self._tested(f"the `{keyword}` block runs")
        if not self.node.orelse:
            return self._tested(f"the `{keyword}` is skipped")
        if self._is_elif(self.node.orelse[0]):
            return self._tested("the next `elif` is tried")
        return self._tested("the `else` block runs")

    def _tell_while(self) -> str:
        if not self.step.outcome:
            return self._tested(f"{self._loop_name()} is finished")
        begins = f"pass {self.step.outcome} of {self._loop_name()} begins"
        if not isinstance(self.node.test, ast.Constant):
            return self._tested(begins)
        if way_out := next(_ways_out(self.node.body), None):
            return f"{begins}; its test is always true, so it needs a way out, such as the {way_out}"
        return f"{begins}; its test is always true"

    def _tell_for(self) -> str:
        if not self.step.outcome:
            return f"no values are left, so {self._loop_name()} is finished"
        begins, values = f"pass {self.step.outcome} of {self._loop_name()}", self._values(self.site.targets)
        return f"{begins}: {values}" if values else f"{begins} begins"

    def _tell_call(self) -> str:
        # A generator was called earlier, and runs only when a value is asked for.
        is_generator = any(isinstance(n, ast.Yield | ast.YieldFrom) for n in _body(self.node))
        begins = f"`{self.node.name}` {'starts to run' if is_generator else 'is called'}"
        given = self._values(self.replay.scopes()[-1][1])
        return f"{begins}: {given}" if given else begins

    def _tell_except(self) -> str:
        why = f": {Message('errors.missing-cell', **self.step.miss.facts())}" if self.step.miss else ""
        raised = f"`{self.step.outcome}` is raised, so the `except` block runs{why}"
        return "; ".join([*typed(self.replay), raised])

    def _tell_item(self) -> str:
        return self._for_these_values(f"the comprehension gives `{self.step.outcome}`")

    def _tell_filter(self) -> str:
        return self._for_these_values(
            f"`{Condition(self.replay, self.node).text()}` is `{self.step.outcome}`"
        )

    def _for_these_values(self, result: str) -> str:
        values = self._values(self.site.targets)
        return f"{values}, so {result}" if values else result

    def _tell_statement(self) -> str:
        match self.node:
            case ast.Pass():
                return "this line changes nothing"
            case ast.Break():
                leaves = f"`break` leaves {self._loop_name()}"
                return leaves if self._loop_tidies_up() else f"{leaves} at once"
            case ast.Continue() if self._loop_tidies_up():
                return f"`continue` moves {self._loop_name()} on"
            case ast.Continue():
                return f"`continue` skips the rest of this pass of {self._loop_name()}"
            case ast.Return():
                return f"`{self.step.scopes[-1].function}` returns `{self.step.outcome}`"
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
                return f"`{name}` is defined, ready to be used"
            case ast.ImportFrom(names=[ast.alias(name="*")], module=module):
                return f"the names that `{module}` offers can now be used"
            case ast.Import(names=names) | ast.ImportFrom(names=names):
                return f"{listed([f'`{alias.asname or alias.name}`' for alias in names])} can now be used"
        return self._tell_effects()

    def _tell_effects(self) -> str:
        effects = Effects(self.replay, self.site)
        phrases = effects.phrases()
        if not isinstance(self.node, ast.Expr):
            return "; ".join(phrases) or "this line has run"
        code = excerpt(self.replay.trace.source, self.node.value)
        ran = f"`{code}` has run" if self.step.outcome == "None" else f"`{code}` gives `{self.step.outcome}`"
        if effects.span.ran_other_code() or not phrases:
            phrases.insert(0, ran)
        return "; ".join(phrases)

    def _tested(self, result: str) -> str:
        condition = Condition(self.replay, self.node.test)
        verdict, cells = f"{condition.verdict()}, so {result}", condition.cells()
        return f"{verdict} ({cells})" if cells else verdict

    def _values(self, names: Iterable[str]) -> str:
        variables = self.replay.visible()
        known = [name for name in dict.fromkeys(names) if name in variables]
        return listed([f"`{name}` is {value_text(self.replay, name)}" for name in known])

    def _loop_name(self) -> str:
        nests = _has_inner_loop(self.site.loops[-1].node)
        if len(self.site.loops) > 1:
            return "the middle loop" if nests else "the inner loop"
        return "the outer loop" if nests else "the loop"

    def _loop_tidies_up(self) -> bool:
        """A `finally` block still runs after a `break` or a `continue`."""
        return any(isinstance(node, ast.Try) and node.finalbody for node in _body(self.site.loops[-1].node))

    def _is_elif(self, node: ast.AST) -> bool:
        return isinstance(node, ast.If) and _begins_with_elif(self.replay.trace.source, node)


# A long trace asks these of the same few lines at every step.
@lru_cache(maxsize=512)
def _begins_with_elif(source: str, node: ast.AST) -> bool:
    return (ast.get_source_segment(source, node) or "").startswith("elif")


@lru_cache(maxsize=512)
def _body(node: Any) -> list[ast.AST]:
    return list(_inside(node.body))


@lru_cache(maxsize=512)
def _has_inner_loop(loop: ast.AST) -> bool:
    return any(isinstance(node, ast.For | ast.While) for node in _body(loop))


def _inside(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """These and all within them, but for what a definition keeps for later."""
    for node in nodes:
        yield node
        if not isinstance(node, _DEFINITIONS):
            yield from _inside(ast.iter_child_nodes(node))


def _ways_out(nodes: Iterable[ast.AST], nested: bool = False, caught: bool = False) -> Iterator[str]:
    """A `break` in a `nested` loop leaves only that, and what is raised in a `try` may be `caught`."""
    for node in nodes:
        match node:
            case ast.Break() if not nested:
                yield f"`break` on line {node.lineno}"
            case ast.Return():
                yield f"`return` on line {node.lineno}"
            case ast.Raise() if not caught:
                yield f"`raise` on line {node.lineno}"
            case ast.Call() if not caught and ast.unparse(node.func) in _EXITS:
                yield f"`{ast.unparse(node.func)}()` on line {node.lineno}"
            case ast.For() | ast.While():
                yield from _ways_out(node.body, True, caught)
                yield from _ways_out(node.orelse, nested, caught)
            case ast.Try():
                yield from _ways_out(node.body, nested, True)
                yield from _ways_out([*node.handlers, *node.orelse, *node.finalbody], nested, caught)
            case _ if not isinstance(node, _DEFINITIONS):
                yield from _ways_out(ast.iter_child_nodes(node), nested, caught)
