"""Programs that are the same, apart from names, comments and layout. It says nothing about why."""

import ast
import builtins
import io
import keyword
import tokenize
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from loopboard.classroom.kept import Kept, fingerprint
from loopboard.classroom.results import Entry, Result
from loopboard.tutor.source import parse

_FEWEST_OWN_LINES = 3  # with fewer, a program is still the starter
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Alike(NamedTuple):
    results: list[Result]
    is_model: bool


class Likeness:
    def __init__(self, starter: str, model: str, recall: Callable[[Entry], Kept | None]) -> None:
        self._starter, self._starters_lines = shape(starter), _lines(starter)
        self._model, self._recall = shape(model) if model else "", recall
        self._shapes: dict[str, str] = {}  # by program

    def groups(self, results: Sequence[Result]) -> list[Alike]:
        """The model program's first, and then the largest."""
        by_shape = defaultdict(list)
        for result in results:
            if result.entry.program not in self._shapes and (kept := self._recall(result.entry)):
                self._shapes[result.entry.program] = self._shape_of(kept)
            if found := self._shapes.get(result.entry.program):
                by_shape[found].append(result)
        groups = [Alike(group, found == self._model) for found, group in by_shape.items()]
        groups = [group for group in groups if group.is_model or len(group.results) > 1]
        return sorted(groups, key=lambda group: (not group.is_model, -len(group.results)))

    def _shape_of(self, kept: Kept) -> str:
        own_lines = set().union(*map(_lines, [kept.source, *kept.modules.values()])) - self._starters_lines
        found = shape(kept.source)
        if len(own_lines) < _FEWEST_OWN_LINES or found == self._starter:
            return ""
        # Another file knows a module's names, so those must be the same.
        return found + "".join(sorted(shape(module, renames=False) for module in kept.modules.values()))


def shape(source: str, renames: bool = True) -> str:
    try:
        tree = _without_descriptions(parse(source))
        return fingerprint(ast.dump(_Renaming(tree).visit(tree) if renames else tree))
    except _UNREADABLE:
        return fingerprint(repr(_tokens(source)))


def _lines(source: str) -> set[str]:
    try:
        source = ast.unparse(_without_descriptions(parse(source)))
    except _UNREADABLE:
        pass
    lines = ("".join(line.partition("#")[0].split()) for line in source.splitlines())
    return set(filter(None, lines))


def _without_descriptions(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        for part in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, part, None), list):
                block[:] = [each for each in block if not _is_a_description(each)]
        if isinstance(node, ast.Constant):
            node.kind = None
    return tree


def _is_a_description(statement: ast.AST) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


class _Renaming(ast.NodeTransformer):
    """Numbers the program's own names in the order of their first use, each function's apart."""

    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        called = {n.func.id for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)}
        self._kept = called & set(dir(builtins))  # in `max = max(a)`, one of the two is Python's
        functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        self._parameters = {each.name: [a.arg for a in each.args.args] for each in functions}
        classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
        self._members = {n.attr for n in nodes if isinstance(n, ast.Attribute) and _is_set(n)}
        self._members |= {n.name for each in classes for n in each.body if isinstance(n, ast.FunctionDef)}
        self._members -= {name for kind in (str, list, dict, set) for name in dir(kind)}
        self._methods = {id(node) for each in classes for node in each.body}
        self._scopes: list[tuple[ast.AST, set[str]]] = [(tree, _bound_in(tree))]
        self._numbers: dict[tuple[object, str], str] = {}

    def _numbered(self, scope: object, name: str) -> str:
        return self._numbers.setdefault((scope, name), str(len(self._numbers)))

    def _variable(self, name: str) -> str:
        homes = [scope for scope, names in self._scopes if name in names]
        return self._numbered(homes[-1], name) if homes and name not in self._kept else name

    def _member(self, name: str) -> str:
        return self._numbered(None, name) if name in self._members else name

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.Name():
                node.id = self._variable(node.id)
            case ast.arg():
                node.arg = self._variable(node.arg)
            case ast.Attribute():
                node.attr = self._member(node.attr)
            case ast.FunctionDef() if id(node) in self._methods:
                node.name = self._member(node.name)
            case ast.FunctionDef() | ast.ClassDef() | ast.ExceptHandler() if node.name:
                node.name = self._variable(node.name)
            case ast.Global() | ast.Nonlocal():
                node.names = list(map(self._variable, node.names))
            case ast.alias() if node.asname:
                node.asname = self._variable(node.asname)
            case ast.Call(ast.Name(name)) if name in self._parameters:
                for given in node.keywords:
                    if given.arg in self._parameters[name]:
                        given.arg = str(self._parameters[name].index(given.arg))
        if not isinstance(node, _Function):
            return self.generic_visit(node)
        shared = {
            name for n in ast.walk(node) if isinstance(n, ast.Global | ast.Nonlocal) for name in n.names
        }
        self._scopes.append((node, _bound_in(node) - shared))
        self.generic_visit(node)
        self._scopes.pop()
        return node


def _is_set(node: ast.Name | ast.Attribute) -> bool:
    return isinstance(node.ctx, ast.Store)


def _bound_in(scope: ast.AST) -> set[str]:
    names = set()
    for node in (inner for child in ast.iter_child_nodes(scope) for inner in ast.walk(child)):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.alias(asname=str(name)):
                names.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(name=str(name)):
                names.add(name)
    return names


def _tokens(source: str) -> list[str]:
    """For a program with a syntax error."""
    words: list[str] = []
    numbers: dict[str, str] = {}
    try:
        for kind, text, *_ in tokenize.generate_tokens(io.StringIO(source).readline):
            is_pythons = keyword.iskeyword(text) or hasattr(builtins, text) or words[-1:] == ["."]
            if kind == tokenize.NAME and not is_pythons and words[-1:] != ["import"]:
                words.append(numbers.setdefault(text, f"name {len(numbers)}"))
            elif kind not in (tokenize.COMMENT, tokenize.NL):
                words.append(text.strip() or tokenize.tok_name[kind])
    except (tokenize.TokenError, *_UNREADABLE):
        return [line.rstrip() for line in source.splitlines() if line.strip()]
    return words
