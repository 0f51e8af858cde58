"""Lines that read well in English but mean something else. Each is named only if mending it helps."""

import ast
import copy
from collections.abc import Callable, Iterator
from typing import Any

from loopboard.tutor.mistake import Mistake
from loopboard.tutor.source import parse
from loopboard.wording import Message

_MOST_TRIED = 12
_GIVE_A_VALUE = {"input", "int", "split", "strip", "lower", "replace", "abs", "len", "copy", "join"}


def find_misreading(source: str, works: Callable[[str], bool]) -> Mistake | None:
    tree = parse(source)
    nodes: list[Any] = list(ast.walk(tree))
    found = [(node, *mend) for node in nodes for mend in _mends(node, tree)][:_MOST_TRIED]
    same_kind = [
        [mend for mend in found if mend[1] == name] for name in ("compare-not-assign", "half-question")
    ]
    for group in [*([mend] for mend in found), *(group for group in same_kind if len(group) > 1)]:
        if works(_with(tree, {node: new for node, _, _, new in group})):
            node, id, facts, _ = min(group, key=lambda mend: mend[0].lineno)
            return Mistake(id, Message(f"misreading.{id}", line=node.lineno, **facts), node.lineno)
    return None


def _mends(node: Any, tree: ast.Module) -> Iterator[tuple[str, dict[str, str], str]]:
    """The mistake's id, its facts, and the code that was meant."""
    text = ast.unparse
    match node:
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as left, [ast.Eq()], [right])):
            yield "compare-not-assign", {}, f"{text(left)} = {text(right)}"
        case ast.Expr(ast.Call(called) as call) if text(called).rpartition(".")[2] in _GIVE_A_VALUE:
            stored = [n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
            for name in dict.fromkeys(stored):
                yield "value-not-stored", {"name": name}, f"{name} = {text(call)}"
        case ast.BoolOp(op, values) if compare := next((v for v in values if type(v) is ast.Compare), None):
            word, parts = type(op).__name__.lower(), [_completed(value, compare) for value in values]
            if parts != list(map(text, values)):
                yield "half-question", {"word": word}, f" {word} ".join(f"({part})" for part in parts)
        case ast.Compare(ast.Name(index), [_], [ast.Constant(str())]):
            for loop in ast.walk(tree):
                match loop:
                    case ast.For(ast.Name(name), ast.Call(_, [ast.Call(_, [items])])) if name == index:
                        item = f"{text(items)}[{index}]"
                        meant = item + text(node).removeprefix(index)
                        yield "index-for-item", {"index": index, "item": item}, meant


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
            statement: Any = parse(texts[node]).body[0]
            return statement if isinstance(node, ast.stmt) else statement.value

    return ast.unparse(Editor().visit(twin))
