"""The expression that failed, with a way to see the values of its parts."""

import ast
import sys
from types import FrameType, GeneratorType, ModuleType, NoneType
from typing import Any

from loopboard.running.errors.finding import phrase
from loopboard.running.errors.peeking import FUNCTION_KINDS, UNKNOWN, Peeker, is_known, is_plain, kind_of
from loopboard.running.errors.source import COMPREHENSIONS, Source, end, parts, start
from loopboard.running.values import describe

_NOUNS: dict[type, str] = {
    **{int: "number", float: "float", bool: "flag", str: "text", NoneType: "none", dict: "dictionary"},
    **{kind: kind.__name__ for kind in (list, tuple, set, range, GeneratorType, ModuleType, type)},
    **dict.fromkeys(FUNCTION_KINDS, "function"),
}
_MOST_LETTERS = 40


class Seen:
    """One operand. Its kind is `object` if nothing is known of it."""

    def __init__(self, node: ast.AST, value: Any, code: str) -> None:
        self.node, self.value, self.code = node, value, code
        self.kind, self.is_known = kind_of(value), is_known(value)

    @property
    def can_be_told(self) -> bool:
        return self.kind in _NOUNS

    @property
    def shown(self) -> str | None:
        """Its value, if that is short."""
        if self.kind in (list, tuple, set, dict) and self.is_known and len(self.value) > 10:
            return None
        text = describe(self.value) if is_plain(self.value, depth=2) else ""
        return text if 0 < len(text) <= _MOST_LETTERS else None

    @property
    def told(self) -> dict[str, Any]:
        """`size` is the text "4"."""
        value = self.shown
        is_spelt_out = isinstance(self.node, ast.Constant) or value == self.code
        if is_spelt_out and self.kind is not bool:
            value = None
        return phrase("operand.is", code=self.code, noun=_NOUNS[self.kind], value=value)

    @property
    def reads_as_a_number(self) -> bool:
        return type(self.value) is str and self.value.strip().removeprefix("-").isdecimal()


class Failure:
    def __init__(
        self, error: BaseException, frame: FrameType, source: Source, node: ast.AST, typed: str | None
    ) -> None:
        """`typed` is the last line that was typed."""
        self.error, self.frame, self.source, self.node = error, frame, source, node
        lost = self._comprehension_variables()
        self.peeker = Peeker(frame, lost, {})
        whole = source.parent[node] if isinstance(node, ast.Tuple | ast.List) else node
        if isinstance(whole, ast.For):
            whole = whole.iter
        calls = [part for part in parts(whole) if isinstance(part, ast.Call) and part is not node]
        self._changers: list[ast.AST] = [call for call in calls if not self.peeker.changes_nothing(call)]
        self._rebinds = any(isinstance(part, ast.NamedExpr) for part in parts(whole))
        asking = [call for call in calls if self.peeker.builtin(call.func) == "input"]
        if typed is not None and len(asking) == 1 and not self._changers:
            self.peeker = Peeker(frame, lost, {asking[0]: typed})

    def _comprehension_variables(self) -> set[str]:
        """From 3.12, a comprehension has no frame of its own, and its variables go when it fails."""
        lost: set[str] = set()
        if sys.version_info >= (3, 12):
            for outer in self.source.within_scope(self.node):
                if isinstance(outer, ast.GeneratorExp):
                    break
                if isinstance(outer, COMPREHENSIONS):
                    targets = [part for loop in outer.generators for part in parts(loop.target)]
                    lost.update(part.id for part in targets if isinstance(part, ast.Name))
        return lost

    def see(self, node: ast.AST) -> Seen:
        value = UNKNOWN if self._may_have_changed(node) else self.peeker.value(node)
        return Seen(node, value, self.source.written(node))

    def _may_have_changed(self, node: ast.AST) -> bool:
        """In `row[0] + row.pop(0)`, `row[0]` is no longer what it was."""
        if isinstance(node, ast.Constant):
            return False
        if self._rebinds:
            return True
        if isinstance(node, ast.Name) and node.id not in self.source.shared:
            return False
        later = [call for call in self._changers if start(call) > start(node)]
        if isinstance(node, ast.Call | ast.List | ast.Tuple):  # its own parts can't change its kind
            later = [call for call in later if start(call) >= end(node)]
        return bool(later)

    def raised(self, kind: type[BaseException]) -> bool:
        return type(self.error) is kind
