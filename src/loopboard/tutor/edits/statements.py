"""Slips in the form of one statement: its keyword, or what it does with its value."""

import ast
from collections.abc import Iterator
from typing import Any

from loopboard.tutor.edit import Edit, Splice
from loopboard.tutor.outline import LOOPS, Code


def edits(code: Code, node: Any) -> Iterator[Edit]:
    match node:
        case ast.Assign([target], value):
            yield from _assignments(code, node, target, value)
        case ast.AugAssign(target, op, value):
            name, worked_out = code.of(target), code.of(value)
            yield code.replace(node, f"{name} = {worked_out}", "builds-on-old", 2.1, name=name)
            if isinstance(op, ast.Add):
                yield code.replace(node, f"{name}.append({worked_out})", "adds-not-appends", 1.5, name=name)
        case ast.Expr(ast.Call(ast.Attribute(items, "remove" | "append" as method), [item])):
            test = f"{code.of(item)} {'in' if method == 'remove' else 'not in'} {code.of(items)}"
            guarded = f"if {test}:\n{code.indent(node)}{code.indent_step}{code.of(node)}"
            yield code.replace(node, guarded, "unguarded", 1.7)
        case ast.Expr(value) if not isinstance(value, ast.Constant):
            yield from _bare_values(code, node, value)
        case ast.Return(value):
            yield from _returns(code, node, value)
        case ast.If():
            yield from _branches(code, node)
        case ast.While():
            yield code.edit(node, "while-for-if", 2.2, _keyword(code, node, "while", "if"))
        case ast.Break():
            yield code.replace(node, "continue", "early-break", 1.6)
        case ast.Continue():
            yield code.replace(node, "break", "goes-on", 1.6)
            yield from _skipped_step(code, node)
        case ast.ExceptHandler(caught) if caught:
            for meant in ("ValueError", "IndexError", "(ValueError, IndexError)"):
                yield code.replace(caught, meant, "wrong-exception", 1.3)
        case ast.FunctionDef():
            yield from _definitions(code, node)


def _skipped_step(code: Code, node: ast.Continue) -> Iterator[Edit]:
    loop = next((outer for outer in code.around(node) if isinstance(outer, LOOPS)), None)
    if isinstance(loop, ast.While) and isinstance(step := loop.body[-1], ast.Assign | ast.AugAssign):
        both = f"{code.of(step)}\n{code.indent(node)}continue"
        yield code.replace(node, both, "skips-the-step", 1.2, step_line=step.lineno)


def _keyword(code: Code, node: ast.stmt, old: str, new: str) -> Splice:
    return Splice(code.start(node), code.start(node) + len(old), new)


def _assignments(code: Code, node: ast.Assign, target: ast.expr, value: ast.expr) -> Iterator[Edit]:
    name, worked_out = code.of(target), code.of(value)
    in_a_loop = any(isinstance(outer, ast.For | ast.While) for outer in code.around(node))
    if isinstance(value, ast.UnaryOp) and worked_out[0] in "+-":
        meant = f"{name} {worked_out[0]}= {code.of(value.operand)}"
        yield code.replace(node, meant, "sign-after-equals", 0.9, name=name, sign=worked_out[0], slip="=+")
    elif in_a_loop:
        if f"{name} = False" not in code.text:
            yield code.replace(node, f"{name} += {worked_out}", "replaces-old", 1.5, name=name)
        yield code.replace(node, f"{name}.append({worked_out})", "replaces-old", 2.0, name=name)
        if isinstance(value, ast.Compare | ast.BoolOp):
            for word in ("and", "or"):
                yield code.replace(
                    node, f"{name} = {name} {word} ({worked_out})", "replaces-old", 1.7, name=name
                )
    if isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
        yield code.replace(node, worked_out, "stores-none", 1.2, name=name, method=value.func.attr)
    if isinstance(value, ast.Name | ast.Subscript):
        yield code.replace(node, f"{worked_out} = {name}", "assigned-backwards", 1.9)
    if isinstance(target, ast.Subscript) and isinstance(target.value, ast.Name):
        yield code.replace(node, f"{target.value.id}.append({worked_out})", "no-such-place", 1.8)
    if code.function_of(node):
        yield code.replace(node, f"return {worked_out}", "answer-lost", 2.2)
    # A variable that holds a copy of a cell, set in the hope of changing the cell.
    sources = [n.value for n in code.nodes if isinstance(n, ast.Assign) and code.of(n.targets[0]) == name]
    for source in sources:
        if isinstance(source, ast.Subscript) and source is not value:
            cell = code.of(source)
            yield code.replace(target, cell, "sets-a-copy", 1.4, cell=cell)


def _bare_values(code: Code, node: ast.Expr, value: ast.expr) -> Iterator[Edit]:
    text, in_a_function = code.of(value), code.function_of(node)
    match value:
        case ast.Compare(left, [ast.Eq()], [right]):
            meant = f"{code.of(left)} = {code.of(right)}"
            yield code.replace(node, meant, "compare-not-assign", 0.8, slip="==")
        case ast.Call(ast.Name("print"), [shown]):
            if in_a_function:
                yield code.replace(node, f"return {code.of(shown)}", "prints-instead", 1.0, slip="return")
            for name in code.given:
                if name not in code.free:
                    yield code.replace(node, f"{name} = {code.of(shown)}", "prints-instead", 1.2, slip=name)
        case ast.Call(ast.Name("print")):
            pass
        case _:
            for name in code.variables:
                is_its_own = text.startswith(name) or text.endswith(f"({name})")
                cost = 0.9 if is_its_own or "input(" in text else 1.6
                yield code.replace(node, f"{name} = {text}", "value-not-stored", cost, slip=name)
                if isinstance(value, ast.Call):
                    yield code.replace(node, f"{name} += {text}", "value-not-stored", 1.9)
            if in_a_function:
                yield code.replace(node, f"return {text}", "not-returned", 1.4)


def _returns(code: Code, node: ast.Return, value: ast.expr | None) -> Iterator[Edit]:
    if value is None:
        for meant in [*code.variables, "True", "False", "0"]:
            yield code.replace(node, f"return {meant}", "returns-nothing", 1.6)
    if value is None or isinstance(value, ast.Constant):
        for name in code.lists:
            yield code.replace(node, f"return len({name})", "wrong-result", 2.3)
    if isinstance(value, ast.Call) and (
        isinstance(value.func, ast.Attribute) or code.of(value.func) == "print"
    ):
        yield code.replace(node, code.of(value), "returns-early", 1.9)
    if value and not isinstance(value, ast.Name):
        for meant in [*code.variables, "0"]:
            is_ignored = isinstance(value, ast.Constant) and meant in code.stored
            yield code.replace(value, meant, "wrong-result", 1.7 if is_ignored else 2.5)


def _branches(code: Code, node: ast.If) -> Iterator[Edit]:
    head = Splice(code.start(node), code.text.index(":", code.end(node.test)), "else")
    if code.is_elif(node):
        yield code.edit(node, "elif-for-if", 1.6, _keyword(code, node, "elif", "if"))
        if not node.orelse:
            yield code.edit(node, "needless-test", 1.9, head)
        return
    if not node.orelse:
        yield code.edit(node, "if-for-while", 1.5, _keyword(code, node, "if", "while"))
    place = next((p for p in code.places if p.position and p.block[p.position :][:1] == [node]), None)
    if place and isinstance(earlier := place.block[place.position - 1], ast.If):
        facts = {"earlier_line": earlier.lineno}
        yield code.edit(node, "if-for-elif", 1.2, _keyword(code, node, "if", "elif"), **facts, slip="elif")
        if not node.orelse:
            yield code.edit(node, "if-for-elif", 1.9, head, **facts)


def _definitions(code: Code, node: ast.FunctionDef) -> Iterator[Edit]:
    start, end = code.start(node), code.text.index("(", code.start(node))
    for model in (n for each in code.ingredients for n in each.nodes if isinstance(n, ast.FunctionDef)):
        if model.name not in code.defined:
            yield code.edit(
                node, "function-name", 0.9, Splice(start, end, f"def {model.name}"), name=node.name
            )
        elif model.name == node.name and ast.unparse(model.args) != ast.unparse(node.args):
            wanted = Splice(end + 1, code.text.index(")", end), ast.unparse(model.args))
            yield code.edit(node, "parameters", 1.3, wanted)
