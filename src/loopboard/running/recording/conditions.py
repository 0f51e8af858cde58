"""What a test compared. Its step is recorded after it ran, when the values may no longer be those."""

import ast
from functools import lru_cache

from loopboard.phrases import listed
from loopboard.running.recording.excerpts import filled
from loopboard.running.recording.passes import in_comprehension
from loopboard.running.recording.replay import Replay
from loopboard.running.recording.span import Span
from loopboard.running.trace import Access

_LONGEST_VALUE = 20
_MOST_CELLS = 2
_YES_OR_NO = {"all", "any", "bool", "isinstance", "isalpha", "isdigit", "startswith", "endswith"}
_OUT_OF_ORDER = ast.IfExp | ast.comprehension  # these don't run from left to right


class Condition:
    def __init__(self, replay: Replay, test: ast.expr) -> None:
        self._replay, self._test, self._span = replay, test, Span(replay)
        self._step = self._span.step
        self._values = dict(self._step.tested)

    def text(self) -> str:
        return filled(self._replay.trace.source, self._test, self._value_used)

    def verdict(self) -> str:
        """Such as "`3 < 4` is True". A number or a list only counts as True."""
        verb = "is" if self._gives_a_bool(self._test) else "counts as"
        return f"`{self.text()}` {verb} {bool(self._step.outcome)}"

    def cells(self) -> str:
        """What the cells that it read hold, unless they have changed since it began."""
        reads = list(dict.fromkeys(self._step.reads))
        if len(reads) > _MOST_CELLS:
            return ""
        return listed(f"`{cell[0]}` holds `{cell[1]}`" for cell in map(self._steady, reads) if cell)

    def _steady(self, access: Access) -> tuple[str, str] | None:
        changes = self._span.steps[:-1] or _calls_in(self._test)
        if changes and (self._span.altered(access.list_id) or self._span.altered(access.grid_id)):
            return None
        return self._replay.cell(access)

    def _value_used(self, name: ast.Name, test: ast.expr) -> str | None:
        value = self._values.get(name.id)
        may_change = _calls_in(test) or self._span.ran_other_code()
        if may_change and (first := self._span.first_change(name.id)):
            change, step = first
            # Only an assignment in the function that was called proves when the change came.
            assigned = step is not self._step and step.site is not None and name.id in step.site.targets
            known = assigned and isinstance(change.old, str) and not change.old.startswith(("{", "(", "["))
            value = str(change.old) if known and self._comes_before_any_call(name, test) else None
        return value if value and len(value) <= _LONGEST_VALUE and not value.startswith("<") else None

    def _comes_before_any_call(self, name: ast.Name, test: ast.expr) -> bool:
        calls, entered = _calls_in(test), self._span.steps[0].scopes[-1].function
        if in_comprehension(self._step) or any(isinstance(n, _OUT_OF_ORDER) for n in ast.walk(test)):
            return False
        first = min(calls, key=lambda call: call.end_col_offset or 0, default=None)
        if first is None or ast.unparse(first.func) != entered:
            return False
        return name.col_offset < (first.end_col_offset or 0)

    def _gives_a_bool(self, node: ast.expr) -> bool:
        match node:
            case ast.Compare() | ast.UnaryOp(op=ast.Not()) | ast.Constant(value=bool()):
                return True
            case ast.BoolOp(values=parts):
                return all(map(self._gives_a_bool, parts))
            case ast.Name(id=name):
                return self._values.get(name) in ("True", "False") and not self._span.ran_other_code()
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                return self._returned_a_bool(node, name)
            case ast.Subscript() if node is self._test and len(self._step.reads) == 1:
                cell = self._steady(self._step.reads[0])
                return cell is not None and cell[1] == str(bool(self._step.outcome))
        return False

    def _returned_a_bool(self, call: ast.expr, function: str) -> bool:
        if not self._span.ran_other_code():
            return function in _YES_OR_NO
        last = self._span.steps[-2]
        returned = last.site is not None and isinstance(last.site.node, ast.Return)
        called = [scope.function for scope in last.scopes[len(self._step.scopes) :]]
        is_that_call = call is self._test and called == [function]
        return returned and is_that_call and last.outcome == str(bool(self._step.outcome))


@lru_cache(maxsize=512)
def _calls_in(test: ast.expr) -> list[ast.Call]:
    return [node for node in ast.walk(test) if isinstance(node, ast.Call)]
