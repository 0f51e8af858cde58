"""Adds to a syntax tree the few calls by which a CellWatch sees it run.

IPython compiles the tree itself, so the calls can't be bound as constants. They go through three built-in
names. A pass of a loop costs one look at the clock.
"""

import ast
import zlib
from typing import Any

WATCH, CLOCK, DUE = "__loopboard_watch__", "__loopboard_clock__", "__loopboard_due__"
places: dict[str, ast.stmt] = {}  # each loop and function that has been given a hook, by its key


def add_hooks(tree: ast.Module, in_functions: bool) -> ast.Module:
    """`in_functions` is for where nothing else could stop a long recursion. It slows every call."""
    try:
        hooked: ast.Module = _Hooker(in_functions).visit(copy_of(tree))
    except RecursionError:
        return tree
    return ast.fix_missing_locations(hooked)


class _Hooker(ast.NodeTransformer):
    def __init__(self, in_functions: bool) -> None:
        self._in_functions = in_functions

    def visit_For(self, node: ast.For) -> ast.stmt:
        key = _remember(node)
        self.generic_visit(node)
        node.body.insert(0, _look(key, node))
        return node

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        key = _remember(node)
        self.generic_visit(node)
        node.body.insert(0, _look(key, node))
        return [_statement(f"{WATCH}.entering({key!r}, None)", node), node]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        if node.decorator_list:  # a decorator may compile it, or send it elsewhere
            return node
        key = _remember(node) if self._in_functions else ""
        self.generic_visit(node)
        if key:
            node.body.insert(0 if ast.get_docstring(node) is None else 1, _look(key, node))
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.ExceptHandler:
        self.generic_visit(node)
        if node.type is None or "BaseException" in ast.unparse(node.type):
            node.body.insert(0, _statement(f"{WATCH}.handling()", node))
        return node

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in ("exit", "quit"):
            call: Any = _statement(f"{WATCH}.gentle_exit({node.func.id})", node)
            node.func = call.value
        return node


def _remember(node: ast.stmt) -> str:
    """The key depends on the source alone, so that the same source always compiles to the same code."""
    key = f"{node.lineno}-{zlib.crc32(ast.dump(node).encode(errors='replace'))}"
    if key not in places:
        places[key] = copy_of(node)
    return key


def _look(key: str, at: ast.AST) -> ast.stmt:
    return _statement(f"if {CLOCK}() > {DUE}[{key!r}]: {WATCH}.look({key!r})", at)


def _statement(code: str, at: Any) -> ast.stmt:
    """As if it stood at the start of that node's first line."""
    statement = ast.parse(code).body[0]
    for node in ast.walk(statement):
        place = {"lineno": at.lineno, "end_lineno": at.lineno, "col_offset": 0, "end_col_offset": 0}
        vars(node).update(place)
    return statement


def copy_of(node: Any) -> Any:
    """Not deepcopy: IPython's tracebacks hang whole trees on the nodes that all trees share, such as Load."""
    if isinstance(node, list):
        return [copy_of(each) for each in node]
    if not isinstance(node, ast.AST):
        return node
    names = [name for name in (*node._fields, *node._attributes) if hasattr(node, name)]
    return type(node)(**{name: copy_of(getattr(node, name)) for name in names})
