"""The learner's code as a tree, with each node's place in it. Built once, however many runs fail."""

import ast
import itertools
import opcode
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType

from loopboard.phrases import shortened
from loopboard.running.instrument import compile_quietly

COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
LOOPS = ast.For | ast.While
_SCOPES = ast.Module | ast.ClassDef | FUNCTIONS | COMPREHENSIONS
_MOST_LETTERS = 50
_remembered = lru_cache(maxsize=256)  # a check asks the same questions on each of its cases

# The start of an instruction's name, what it does, and the nodes that it can come from.
_INSTRUCTIONS = [
    (("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FAST", "LOAD_DEREF"), "name", ast.Name),
    (("LOAD_ATTR", "LOAD_METHOD"), "attribute", ast.Attribute),
    (("BINARY_SUBSCR", "BINARY_SLICE"), "index", ast.Subscript),
    (("STORE_SUBSCR", "STORE_SLICE", "DELETE_SUBSCR"), "store", ast.Subscript),
    (("BINARY_OP",), "arithmetic", ast.BinOp | ast.AugAssign),
    (("BINARY_OP",), "index", ast.Subscript),
    (("COMPARE_OP", "CONTAINS_OP"), "compare", ast.Compare),
    (("UNARY_NEGATIVE",), "negate", ast.UnaryOp),
    (("CALL", "PRECALL"), "call", ast.Call),
    (("UNPACK_SEQUENCE",), "unpack", ast.Tuple | ast.List),
    (("GET_ITER",), "loop", ast.For | ast.expr),
]


class Source:
    def __init__(self, text: str) -> None:
        self.tree: ast.Module = compile_quietly(text, flags=ast.PyCF_ONLY_AST)
        self._lines = re.split(r"\r\n|\r|\n", text)
        self.parent: dict[ast.AST, ast.AST] = {}
        self.texts: set[str] = set()  # every string that is written in it
        self.deleted: set[str] = set()
        self.shared: dict[str, list[ast.AST]] = defaultdict(list)  # each `global` and `nonlocal`, by name
        self._setters: dict[str, list[ast.AST]] = defaultdict(list)
        self._ending_at: dict[tuple[int | None, int | None], list[ast.AST]] = defaultdict(list)
        self.changes: list[ast.AST] = []  # all that could make a list shorter
        for node in ast.walk(self.tree):
            self.parent.update(dict.fromkeys(ast.iter_child_nodes(node), node))
            self._note(node)

    def _note(self, node: ast.AST) -> None:
        if isinstance(node, ast.expr | ast.stmt):
            self._ending_at[node.end_lineno, node.end_col_offset].append(node)
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                self._setters[name].append(node)
            case ast.AsyncFunctionDef(name) | ast.MatchAs(name=str(name)) | ast.MatchStar(str(name)):
                self._setters[name].append(node)
            case ast.alias(name, other_name):
                self._setters[other_name or name.partition(".")[0]].append(node)
            case ast.Name(name, ast.Del()) | ast.ExceptHandler(name=str(name)):
                self.deleted.add(name)
            case ast.Global(names) | ast.Nonlocal(names):
                for name in names:
                    self.shared[name].append(node)
            case ast.Constant(str(text)):
                self.texts.add(text)
            case ast.Call() | ast.Delete() | ast.Subscript(slice=ast.Slice(), ctx=ast.Store()):
                self.changes.append(node)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Innermost first."""
        while node in self.parent:
            node = self.parent[node]
            yield node

    @_remembered
    def within_scope(self, node: ast.AST) -> list[ast.AST]:
        """What is round it, as far out as its own function."""
        return list(itertools.takewhile(lambda outer: not isinstance(outer, FUNCTIONS), self.around(node)))

    @_remembered
    def scopes(self, node: ast.AST) -> list[ast.AST]:
        return [outer for outer in self.around(node) if isinstance(outer, _SCOPES)]

    @_remembered
    def statement(self, node: ast.AST) -> ast.stmt:
        return next(part for part in (node, *self.around(node)) if isinstance(part, ast.stmt))

    @_remembered
    def setters(self, name: str) -> list[ast.AST]:
        """All that give this name a value, anywhere, from the top down."""
        return sorted(self._setters.get(name, []), key=start)

    @_remembered
    def owner(self, setter: ast.AST, name: str) -> ast.AST:
        """The scope whose variable it sets."""
        scopes = self.scopes(setter)
        if isinstance(self.parent[setter], ast.NamedExpr):
            scopes = [scope for scope in scopes if not isinstance(scope, COMPREHENSIONS)]
        for declaration in self.shared.get(name, []):
            if self.scopes(declaration)[0] is scopes[0]:
                return self.tree if isinstance(declaration, ast.Global) else scopes[1]
        return scopes[0]

    @_remembered
    def own_setters(self, use: ast.Name) -> list[ast.AST]:
        """Those that set the very variable that is named here."""
        for depth, scope in enumerate(self.scopes(use)):
            found = [setter for setter in self.setters(use.id) if self.owner(setter, use.id) is scope]
            if found and not (depth and isinstance(scope, ast.ClassDef)):
                return found
        return []

    @_remembered
    def statements_of(self, scope: ast.AST) -> set[ast.AST]:
        """Without those of the functions inside it."""
        statements = [part for part in parts(scope) if isinstance(part, ast.stmt)]
        return {statement for statement in statements if self.scopes(statement)[0] is scope}

    @_remembered
    def always_runs_before(self, statement: ast.AST, node: ast.AST) -> bool:
        """Is it earlier in a block that the node is in?"""
        for outer in (node, *self.within_scope(node)):
            for field in ("body", "orelse"):
                block = getattr(self.parent.get(outer), field, None)
                if isinstance(block, list) and outer in block and statement in block[: block.index(outer)]:
                    return True
        return False

    @_remembered
    def written(self, node: ast.AST) -> str:
        """As the learner wrote it, if that was on one line."""
        text = ast.unparse(node)
        in_f_string = any(isinstance(outer, ast.JoinedStr) for outer in self.around(node))
        if isinstance(node, ast.expr) and node.lineno == node.end_lineno and not in_f_string:
            text = self._lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].decode()
        return shortened(text, _MOST_LETTERS)

    @_remembered
    def deed_at(self, code: CodeType, offset: int) -> tuple[str, ast.AST | None]:
        """What an instruction does, and to which node. Hooks keep the places of what they wrap."""
        instructions = code.co_code
        while opcode.opname[instructions[offset]] == "CACHE":
            offset -= 2
        instruction = opcode.opname[instructions[offset]]
        line, last_line, column, last_column = next(itertools.islice(code.co_positions(), offset // 2, None))
        for beginnings, deed, kinds in _INSTRUCTIONS:
            if instruction.startswith(beginnings):
                for node in self._ending_at.get((last_line, last_column), []):
                    # For a method on a line of its own, Python moves the start to that line.
                    moved = deed in ("attribute", "call") and start(node)[0] != line
                    if isinstance(node, kinds) and (moved or start(node) == (line, column)):
                        return deed, node
        return "", None


@lru_cache(maxsize=16)
def source_of(text: str) -> Source:
    return Source(text)


def start(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)


def end(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0)


def line_of(node: ast.AST) -> int:
    return start(node)[0]


@_remembered
def parts(node: ast.AST) -> list[ast.AST]:
    return list(ast.walk(node))


def parse_error(source: str) -> SyntaxError | None:
    try:
        compile_quietly(source, flags=ast.PyCF_ONLY_AST)
    except SyntaxError as error:
        return error
    return None
