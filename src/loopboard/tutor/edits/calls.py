"""Slips in calls and lists: one missing, one too many, or its arguments."""

import ast
from collections.abc import Iterator
from typing import Any

from loopboard.tutor.edit import Edit, Splice
from loopboard.tutor.outline import LIST, Code

_CONFUSED = {
    "append": ["extend", "remove"],
    "extend": ["append"],
    "add": ["append"],
    "push": ["append"],
    "insert": ["append"],
    "remove": ["pop", "append"],
    "pop": ["remove"],
    "randrange": ["randint"],
    "randint": ["randrange"],
    "lower": ["upper"],
    "upper": ["lower"],
    "min": ["max"],
    "max": ["min"],
    "any": ["all"],
    "all": ["any"],
    "float": ["int"],
}


def edits(code: Code, node: Any) -> Iterator[Edit]:
    if isinstance(node, ast.Call):
        yield from _calls(code, node)
        yield from _arguments(code, node)
    if isinstance(node, ast.For):
        yield from _what_is_looped_over(code, node)
    if isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        yield from _missing_calls(code, node)
        yield from _lists(code, node)


def _calls(code: Code, node: ast.Call) -> Iterator[Edit]:
    called, arguments = code.of(node.func), ", ".join(map(code.of, node.args))
    owner, dot, name = called.rpartition(".")
    for meant in _CONFUSED.get(name, []):
        yield code.replace(node.func, owner + dot + meant, "wrong-call", 1.7, name=name)
    if called in code.variables or isinstance(node.func, ast.Subscript):
        pairs = "".join(f"[{code.of(argument)}]" for argument in node.args)
        yield code.replace(node, called + pairs, "round-brackets", 0.9, slip="square")
    if len(node.args) == 1 and (called in code.variables or isinstance(node.func, ast.BinOp | ast.Constant)):
        bracket = code.text.rindex("(", 0, code.start(node.args[0]))
        yield code.edit(node, "no-times-sign", 0.95, Splice(bracket, bracket, " * "))
    elif len(node.args) == 1 and isinstance(node.func, ast.Name) and name not in ("print", "input"):
        yield code.replace(node, arguments, "needless-call", 1.7, name=name, slip=name)
    if dot and not isinstance(code.parent[node], ast.Expr):
        yield code.replace(node, owner, "needless-call", 2.0, name=name)
    for other in code.near_nodes if called == "input" else ():
        match other:
            case ast.Assign([ast.Name(typed)], ast.Call(ast.Name("input"))) if other.lineno < node.lineno:
                if typed in code.idle:
                    yield code.replace(node, typed, "asks-again", 1.0, name=typed)
    if name == "append" and len(node.args) > 1:
        yield code.replace(node, f"{called}([{arguments}])", "one-item", 1.0)
    if name == "print" and not node.keywords:
        end = code.end(node) - 1
        yield code.edit(node, "ends-the-line", 1.6, Splice(end, end, ', end=" "' if node.args else 'end=" "'))


def _arguments(code: Code, node: ast.Call) -> Iterator[Edit]:
    called, parts = code.of(node.func), list(map(code.of, node.args))
    named = [code.of(keyword) for keyword in node.keywords]

    def with_arguments(arguments: list[str], kind: str, cost: float, **facts: str) -> Edit:
        return code.replace(node, f"{called}({', '.join(arguments)})", kind, cost, **facts)

    every = parts + named
    for place, part in enumerate(every):
        if len(every) > 1 or called.endswith("split"):
            yield with_arguments(every[:place] + every[place + 1 :], "needless-argument", 1.9, part=part)
        if 0 < place < len(parts):
            turned = [*every[: place - 1], part, every[place - 1], *every[place + 1 :]]
            yield with_arguments(turned, "arguments-turned", 1.3)
    if called == "range" and len(parts) == 2:
        yield with_arguments([*parts, "-1"], "counts-up", 1.7)
    if called not in ("range", "len", "int", "abs", "input") and len(parts) < 4:
        for name in code.variables:
            if name not in parts:
                yield with_arguments([*parts, name, *named], "missing-argument", 2.6)
                yield with_arguments([name, *parts, *named], "missing-argument", 2.6)


def _what_is_looped_over(code: Code, loop: ast.For) -> Iterator[Edit]:
    over, text = loop.iter, code.of(loop.iter)
    if isinstance(loop.target, ast.Tuple):
        yield code.replace(over, f"enumerate({text})", "missing-call", 1.5, need="pairs")
    if not text.startswith("range("):
        yield code.replace(over, f"range({text})", "missing-call", 1.2, need="range")
        yield code.replace(over, f"range(len({text}))", "items-not-indexes", 1.4)
    if isinstance(over, ast.Name):
        yield code.replace(over, f"{text}.copy()", "changed-in-loop", 1.9)
    for inner in loop.body:
        if isinstance(inner, ast.For):
            splices = code.splice(over, code.of(inner.iter)), code.splice(inner.iter, text)
            yield code.edit(loop, "swapped-ranges", 1.2, *splices, other_line=inner.lineno)
    match over:
        case ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"), [items])]):
            yield code.replace(over, code.of(items), "indexes-not-items", 1.5)


def _missing_calls(code: Code, node: ast.expr) -> Iterator[Edit]:
    text, parent = code.of(node), code.parent[node]
    is_called = isinstance(parent, ast.Call) and parent.func is node
    is_a_list = isinstance(node, ast.Name) and code.sort_of(node.id) == LIST
    if not is_called and (isinstance(node, ast.Attribute) or text in ("print", "input")):
        yield code.replace(node, f"{text}()", "not-called", 1.0, slip="call")
    if is_called or isinstance(parent, ast.Subscript | ast.Attribute) and parent.value is node:
        return
    if "input(" in code.text and isinstance(node, ast.Name | ast.Subscript | ast.Call) and text[:4] != "int(":
        cost = 1.0 if text.startswith("input(") else 1.6
        slip = "input" if text.startswith("input(") else text.partition("[")[0]
        yield code.replace(node, f"int({text})", "missing-call", cost, need="number", slip=slip)
    if isinstance(parent, ast.Assign) and text.endswith(".split()"):
        yield code.replace(node, f"[int(word) for word in {text}]", "missing-call", 1.4, need="numbers")
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
        yield code.replace(node, f"abs({text})", "missing-call", 1.5, need="distance", slip="abs")
    if isinstance(parent, ast.BinOp) and '"' in code.of(parent) and isinstance(node, ast.Name):
        yield code.replace(node, f"str({text})", "missing-call", 1.4, need="text", slip="str")
    if is_a_list or (isinstance(node, ast.Subscript) and not isinstance(node.value, ast.Subscript)):
        yield code.replace(node, f"len({text})", "missing-call", 1.6, need="length")
    is_kept = isinstance(parent, ast.Assign) or code.called_with(node).endswith(".append")
    if is_kept and isinstance(node, ast.Name | ast.Subscript):
        yield code.replace(node, f"{text}.copy()", "not-copied", 1.4)
    if isinstance(parent, ast.Assign | ast.Return) and (is_a_list or isinstance(node, ast.Call | ast.BinOp)):
        yield code.replace(node, f"list({text})", "missing-call", 2.0, need="list")


def _lists(code: Code, node: ast.expr) -> Iterator[Edit]:
    parent, text = code.parent[node], code.of(node)
    match node:
        case ast.BinOp(ast.List([row]), ast.Mult(), times) if not isinstance(row, ast.Constant):
            made = f"{code.of(row)}.copy()" if isinstance(row, ast.Name) else code.of(row)
            yield code.replace(node, f"[{made} for _ in range({code.of(times)})]", "shared-rows", 1.0)
        case ast.List([ast.Name(row), *others]) if others and {*map(code.of, others)} == {row}:
            copies = ", ".join([f"{row}.copy()"] * (len(others) + 1))
            yield code.replace(node, f"[{copies}]", "shared-rows", 1.0)
        case ast.List([ast.BinOp(item, ast.Mult(), times)]):
            yield code.replace(node, f"[{code.of(item)}] * {code.of(times)}", "text-for-row", 1.2)
        case ast.BinOp(ast.Constant(str()) as item, ast.Mult(), times):
            yield code.replace(node, f"[{code.of(item)}] * {code.of(times)}", "text-for-row", 1.2)
        case ast.Tuple(items) if items and not isinstance(parent, ast.Subscript):
            yield code.replace(node, f"[{', '.join(map(code.of, items))}]", "tuple-for-list", 1.6)
        case ast.List([item]):
            yield code.replace(node, code.of(item), "needless-list", 1.8)
        case ast.Call(ast.Attribute(grid, "copy"), []) | ast.Call(ast.Name("list"), [grid]):
            yield code.replace(node, f"[each.copy() for each in {code.of(grid)}]", "shallow-copy", 1.6)
        case ast.Subscript(grid, ast.Slice(None, None, None)):
            yield code.replace(node, f"[each.copy() for each in {code.of(grid)}]", "shallow-copy", 1.6)
        case ast.Name(name) if isinstance(parent, ast.Assign) and code.sort_of(name) == LIST:
            yield code.replace(node, f"[each.copy() for each in {name}]", "not-copied", 1.9)
    is_joined = isinstance(parent, ast.AugAssign | ast.BinOp) and isinstance(parent.op, ast.Add)
    is_first_item = isinstance(parent, ast.Assign) and isinstance(node, ast.Subscript)
    if code.lists and (is_joined or is_first_item) and isinstance(node, ast.Name | ast.Subscript | ast.List):
        yield code.replace(node, f"[{text}]", "item-for-list", 1.8)
