"""Lines that read well in English but mean something else. Each is named only if mending it helps."""

import ast
import copy
from collections.abc import Iterator
from typing import Any

from loopboard.checking import repairs
from loopboard.checking.attempt import Attempt, Finding

_MOST_TRIED = 12
_GIVE_A_VALUE = {"input", "int", "split", "strip", "lower", "replace", "abs", "len", "copy", "join"}


def slip(attempt: Attempt) -> Finding | None:
    tree = repairs.parse(attempt.source)
    nodes: list[Any] = list(ast.walk(tree))
    found = [(node, *mend) for node in nodes for mend in _mends(node, tree)][:_MOST_TRIED]
    same_kind = [
        [mend for mend in found if mend[1] == name] for name in ("compare-not-assign", "half-question")
    ]
    for group in [*([mend] for mend in found), *(group for group in same_kind if len(group) > 1)]:
        if repairs.works(attempt, _with(tree, {node: new for node, _, _, new in group}), attempt.probes):
            node, mistake, why, _ = min(group, key=lambda mend: mend[0].lineno)
            line = node.lineno
            return Finding(attempt.failures[0], mistake, f"Line {line} {why}", line)
    return None


def _mends(node: Any, tree: ast.Module) -> Iterator[tuple[str, str, str]]:
    """The mistake's name, what to say after "Line 3", and the code that was meant."""
    text = ast.unparse
    match node:
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as left, [ast.Eq()], [right])):
            why = "has `==`, which only asks a question. To store a value, write one `=`."
            yield "compare-not-assign", why, f"{text(left)} = {text(right)}"
        case ast.Expr(ast.Call(called) as call) if text(called).rpartition(".")[2] in _GIVE_A_VALUE:
            stored = [n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
            for name in dict.fromkeys(stored):
                why = f"works out a value, and then throws it away. Store it, with `{name} =` in front."
                yield "value-not-stored", why, f"{name} = {text(call)}"
        case ast.BoolOp(op, values) if compare := next((v for v in values if type(v) is ast.Compare), None):
            word, parts = type(op).__name__.lower(), [_completed(value, compare) for value in values]
            if parts != list(map(text, values)):
                why = f"has half a question beside its `{word}`. Each side needs a comparison of its own."
                yield "half-question", why, f" {word} ".join(f"({part})" for part in parts)
        case ast.Compare(ast.Name(index), [_], [ast.Constant(str())]):
            for loop in ast.walk(tree):
                match loop:
                    case ast.For(ast.Name(name), ast.Call(_, [ast.Call(_, [items])])) if name == index:
                        item = f"{text(items)}[{index}]"
                        why = f"compares `{index}`, which is the square's number. What it holds is `{item}`."
                        yield "index-for-item", why, item + text(node).removeprefix(index)


def _completed(value: ast.expr, model: ast.Compare) -> str:
    """`3` beside `row == 0` meant `row == 3`; `a` beside `b == "Q"` meant `a == "Q"`."""
    if isinstance(value, ast.Constant):
        return ast.unparse(ast.Compare(model.left, model.ops[:1], [value]))
    if isinstance(value, ast.Name | ast.Subscript):
        return ast.unparse(ast.Compare(value, model.ops, model.comparators))
    return ast.unparse(value)


def _with(tree: ast.Module, changes: dict[ast.AST, str]) -> str:
    twin = copy.deepcopy(tree)
    texts = {
        new: changes[old] for old, new in zip(ast.walk(tree), ast.walk(twin), strict=True) if old in changes
    }

    class Editor(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            if node not in texts:
                return self.generic_visit(node)
            statement: Any = repairs.parse(texts[node]).body[0]
            return statement if isinstance(node, ast.stmt) else statement.value

    return ast.unparse(Editor().visit(twin))
