"""Which parts of Python a piece of code uses, in the words of a lesson's INTRODUCES."""

import ast
import builtins
import re
from collections.abc import Iterator

from loopboard.games import registry

# Any other kind of node goes by its own name, so no lesson can use it unawares.
NAMES = {
    "variable": "Module Expr Assign Name Constant Call Attribute keyword Pass arguments arg alias",
    "arithmetic": "BinOp UnaryOp Add Sub Mult FloorDiv USub",
    "comparison": "Compare Eq NotEq Lt LtE Gt GtE",
    "and, or, not": "BoolOp And Or Not",
    "in": "In NotIn",
    "if": "If",
    "for": "For",
    "while": "While",
    "break": "Break",
    "+=": "AugAssign",
    "list": "List",
    "index": "Subscript",
    "try": "Try ExceptHandler",
    "import": "Import ImportFrom",
    "def": "FunctionDef",
    "return": "Return",
}
KINDS = {kind: name for name, kinds in NAMES.items() for kind in kinds.split()}
_OUR_MODULES = ("plots", "solvers", "my_rules", "stamps", *registry.names())
_GIVEN_READY = re.compile(r"([A-Z][a-z]+){2}\(|progress\(")  # a game's cell isn't there to be read


def uses(source: str) -> set[str]:
    """Nothing, for code that is wrong on purpose."""
    try:
        tree = ast.parse(re.sub(r"(?m)^[%!].*", "", source))
    except (SyntaxError, ValueError):
        return set()
    tree.body = [statement for statement in tree.body if not _GIVEN_READY.match(ast.unparse(statement))]
    return {name for node in ast.walk(tree) for name in _uses(node)}


def _uses(node: ast.AST) -> Iterator[str]:
    inside = list(ast.walk(node))[1:]
    if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store):
        yield "unpacking"
    elif not isinstance(node, ast.expr_context):
        yield KINDS.get(type(node).__name__, type(node).__name__)
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield "True and False"
    if isinstance(node, ast.If) and node.orelse:
        yield "else"
    if isinstance(node, ast.For | ast.While) and any(isinstance(n, ast.For | ast.While) for n in inside):
        yield "nested loop"
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        yield "list of lists"
    if isinstance(node, ast.FunctionDef) and any(getattr(n, "id", "") == node.name for n in inside):
        yield "recursion"
    if isinstance(node, ast.Call):
        called = ast.unparse(node.func)
        yield from (f"{keyword.arg}=" for keyword in node.keywords)
        if isinstance(node.func, ast.Attribute) and called.split(".")[0] not in _OUR_MODULES:
            yield node.func.attr
        elif hasattr(builtins, called):
            yield called
