"""Puts the calls that meter a trial into its code."""

import ast
import copy
from functools import lru_cache
from types import CodeType
from typing import Any

from loopboard.running.instrument import compile_quietly

FILENAME = "/<trial>"  # outside the learner's folder, as instrument.NOWHERE is
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
_STEPS_IN_A_CALL = 4
_KEEP_A_VALUE = ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Return | ast.Expr
_NEVER_GROWS = ast.Constant | ast.Compare | ast.Name | ast.Starred | None
_GROWING_METHODS = {"append", "extend", "insert", "add", "update"}
_SIGNS_OF_A_RUNAWAY = ("*", "<<", "lambda", "for", "str(", "{")
_OPERATORS = {
    ast.Mult: ("_times_", "_factor_"),
    ast.Pow: ("_power_", "_exponent_"),
    ast.LShift: ("_shifted_", "_shift_"),
}
_LOAD = ast.Load()


def head_of(statement: ast.AST) -> str:
    """The field that holds what a statement works out."""
    return next((name for name in ("test", "iter", "value") if getattr(statement, name, None)), "")


def compile_by_tree(source: str, count_lines: bool = False, watch: int | None = None) -> CodeType:
    code: CodeType = compile_quietly(_hooked_tree(source, count_lines, watch), FILENAME)
    return code


def compile_by_lines(source: str) -> tuple[CodeType, list[int]] | None:
    """Quicker, since a search's drafts share most of their lines. With it, the source's number for each line.

    None if some statement doesn't have a line to itself, or can't be read.
    """
    texts, numbers = [], [0]
    opening = ""  # what has to begin the block that comes next
    for number, line in enumerate(source.split("\n"), 1):
        text = line.lstrip(" \t")
        if not text or text[0] == "#":
            continue
        if (hooked := _hooked_line(text)) is None:
            return None
        indent = line[: -len(text)]
        if opening:
            texts.append(indent + opening)
            numbers.append(numbers[-1])
        texts.append(indent + hooked[0])
        numbers.append(number)
        opening = hooked[1]
    try:
        return compile_quietly("\n".join(texts), FILENAME), numbers
    except SyntaxError:
        return None


@lru_cache(maxsize=4096)
def _hooked_line(text: str) -> tuple[str, str] | None:
    """The line with its hooks, and those that begin the block under it."""
    bare = text.partition("#")[0].rstrip()
    if bare in ("else:", "try:", "finally:"):
        return bare, ""
    prefix = "el" if text.startswith(("elif ", "elif(")) else ""
    before = "try: pass\n" if text.startswith(("except ", "except:", "except(")) else ""
    ends_in_a_colon = bare.endswith(":") or text.rstrip().endswith(":")  # its # may be in a string
    is_a_head = ends_in_a_colon and text.startswith(("if", "elif", "for", "while", "def", "except"))
    try:
        tree = _hooked_tree(before + text.removeprefix(prefix) + ("\n pass" if is_a_head else ""))
        lines = [line.strip() for line in ast.unparse(tree).split("\n")[2 if before else 0 :]]
    except (SyntaxError, ValueError):
        return None
    if is_a_head:
        return prefix + lines[0], "; ".join(lines[1:-1])
    return None if any(hasattr(each, "body") for each in tree.body) else ("; ".join(lines), "")


def _hooked_tree(source: str, count_lines: bool = False, watch: int | None = None) -> ast.Module:
    tree: ast.Module = compile_quietly(source, FILENAME, ast.PyCF_ONLY_AST)
    if any(sign in source for sign in _SIGNS_OF_A_RUNAWAY):
        tree = ast.fix_missing_locations(_ExpressionLimits().visit(tree))
    _add_hooks(tree, count_lines, watch)
    return tree


def _add_hooks(node: Any, count_lines: bool, watch: int | None) -> None:
    for name in _BLOCKS:
        block = getattr(node, name, None)
        if not block:
            continue
        hooked = _opening(node) if name == "body" else []
        for child in block:
            _add_hooks(child, count_lines, watch)
            if count_lines and isinstance(child, ast.stmt):
                hooked.append(_call_statement("_line_", child, child.lineno))
            if isinstance(child, _KEEP_A_VALUE):
                child.value = _limited(child.value, child)
            if getattr(child, "lineno", 0) == watch and (head := head_of(child)):
                setattr(child, head, _call("_watch_", child, getattr(child, head)))
            hooked.append(child)
            match child:
                case ast.AugAssign(_, ast.Add() | ast.Sub(), ast.Constant(int())):
                    pass
                case ast.AugAssign(target) if _can_be_read_again(target):
                    hooked.append(_size_check(_read(target), child))
        setattr(node, name, hooked)


def _opening(node: ast.AST) -> list[ast.stmt]:
    if isinstance(node, ast.For | ast.While):
        return [_call_statement("_step_", node)]
    if isinstance(node, ast.FunctionDef):
        sizes = [_size_check(ast.Name(each.arg, _LOAD, **_place(node)), node) for each in node.args.args]
        return [_call_statement("_step_", node, _STEPS_IN_A_CALL), *sizes]
    return [_call_statement("_handling_", node)] if isinstance(node, ast.ExceptHandler) else []


def _limited(value: Any, at: Any) -> Any:
    """What grows may be one item of the value, an argument, or the list that is appended to."""
    match value:
        case ast.BinOp(_, ast.Add() | ast.Sub(), ast.Constant(int())):
            return value
        case ast.Subscript(_, index) if not isinstance(index, ast.Slice):
            return value
        case _ if isinstance(value, _NEVER_GROWS):
            return value
    for name in ("elts", "values", "args"):
        parts = getattr(value, name, None)
        if type(parts) is list and not isinstance(value, ast.JoinedStr):
            parts[:] = [_limited(part, at) for part in parts]
    match value:
        case ast.Call(ast.Attribute(items, method) as called) if method in _GROWING_METHODS:
            called.value = _call("_small_", at, items)
            return value
        case ast.Call(ast.Name("print" | "len")) | ast.BoolOp():
            return value
    return _call("_small_", at, value)


class _ExpressionLimits(ast.NodeTransformer):
    """For code that can run away inside one expression."""

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, _call("_step_", node.iter))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.And(), [_call("_step_", node), node.body])
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name("str"), [value]) if not isinstance(value, ast.Starred):
                node.args = [_call("_whole_", node, value)]
        return node

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.AST:
        self.generic_visit(node)
        node.value = _call("_whole_", node, node.value)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        hooks = _OPERATORS.get(type(node.op))
        return _call(hooks[0], node, node.left, node.right) if hooks else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if hooks := _OPERATORS.get(type(node.op)):
            old = _read(node.target) if _can_be_read_again(node.target) else ast.Constant(2)
            node.value = _call(hooks[1], node, old, node.value)
        return node


def _can_be_read_again(target: ast.expr) -> bool:
    return not any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(target))


def _read(target: Any) -> Any:
    read = copy.copy(target)
    read.ctx = _LOAD
    return read


def _size_check(value: ast.expr, at: Any) -> ast.Expr:
    return ast.Expr(_call("_small_", at, value), **_place(at))


def _place(at: Any) -> dict[str, Any]:
    """Giving each new node its place is much quicker than ast.fix_missing_locations."""
    return {"lineno": at.lineno, "col_offset": 0, "end_lineno": at.lineno, "end_col_offset": 0}


def _call(name: str, at: Any, *arguments: ast.expr) -> ast.Call:
    place = _place(at)
    return ast.Call(ast.Name(name, _LOAD, **place), list(arguments), [], **place)


def _call_statement(name: str, at: Any, *numbers: int) -> ast.Expr:
    place = _place(at)
    return ast.Expr(_call(name, at, *(ast.Constant(number, **place) for number in numbers)), **place)
