"""Which parts of Python a piece of code uses, in the words of a lesson's INTRODUCES."""

import ast
import builtins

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
OURS = ("GridGame", "QueensGame", "StratagemGame", "QueensSearch", "progress")
OUR_MODULES = ("plots", "queens", "stratagem", "solvers", "my_rules", "stamps")


def uses(source):
    tree = ast.parse(source)
    # A game's cell is given ready to run, and isn't there to be read.
    tree.body = [statement for statement in tree.body if not ast.unparse(statement).startswith(OURS)]
    return {name for node in ast.walk(tree) for name in _uses(node)}


def _uses(node):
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
        if isinstance(node.func, ast.Attribute) and called.split(".")[0] not in OUR_MODULES:
            yield node.func.attr
        elif hasattr(builtins, called):
            yield called
