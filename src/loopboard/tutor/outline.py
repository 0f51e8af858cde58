"""Source code laid out for editing: where each part is, and what its variables are for."""

import ast
import builtins
import copy
import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from loopboard.tutor.edit import Edit, Splice
from loopboard.tutor.source import parse

LOOPS = ast.For | ast.While
LIST, FLAG, PLAIN = "list", "flag", "plain"
_REACH = 10  # lines on each side of a focus
_SIZE_WORDS = ("size", "rows", "cols", "columns", "width", "height", "length")
_LIST_METHODS = {"append", "extend", "remove", "pop", "insert", "index", "count", "copy", "sort", "reverse"}


class Place(NamedTuple):
    """A gap between statements, where another could go."""

    offset: int
    indent: str
    owner: Any  # the statement or module whose block it is
    block: list[ast.stmt]
    position: int

    @property
    def line(self) -> int:
        """Of the statement after it, or else the one before."""
        return self.block[min(self.position, len(self.block) - 1)].lineno


class Outline:
    def __init__(self, text: str) -> None:
        """The text ends in a newline."""
        self.text, self.tree = text, parse(text)
        self.lines: list[str] = text.split("\n")
        self._starts = [0, *itertools.accumulate(len(line) + 1 for line in self.lines)]
        self.parent: dict[ast.AST, Any] = {}
        self._around: dict[ast.AST, list[Any]] = {}
        self._texts: dict[ast.AST, str] = {}
        self.nodes: list[Any] = list(self._walk(self.tree))
        self.statements: list[Any] = [node for node in self.nodes if isinstance(node, ast.stmt)]

    def _walk(self, node: ast.AST) -> Iterator[ast.AST]:
        for child in ast.iter_child_nodes(node):
            self.parent[child] = node
            if isinstance(child, ast.expr | ast.stmt | ast.ExceptHandler):
                yield child
            # Python 3.11 misplaces what is inside an f-string, and a `case` pattern isn't an expression.
            if not isinstance(child, ast.JoinedStr | ast.pattern):
                yield from self._walk(child)

    def line_start(self, line: int) -> int:
        return min(self._starts[line - 1], len(self.text))

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def _offset(self, line: int, column: int) -> int:
        text = self.lines[line - 1]
        return self._starts[line - 1] + (column if text.isascii() else len(text.encode()[:column].decode()))

    def start(self, node: Any) -> int:
        return self._offset(node.lineno, node.col_offset)

    def end(self, node: Any) -> int:
        return self._offset(node.end_lineno, node.end_col_offset)

    def of(self, node: Any) -> str:
        if node not in self._texts:
            self._texts[node] = self.text[self.start(node) : self.end(node)]
        return self._texts[node]

    def quoted(self, node: Any) -> str:
        """Short enough for a sentence. A compound statement gives its first line."""
        if node.lineno == node.end_lineno:
            return self.of(node)
        if isinstance(node, ast.expr):
            return ast.unparse(node)
        line: str = self.lines[node.lineno - 1]
        return line.partition(" #")[0].strip().rstrip(":")

    def indent(self, node: Any) -> str:
        line: str = self.lines[node.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def around(self, node: Any) -> list[Any]:
        """What holds it, innermost first."""
        if node not in self._around:
            parent = self.parent.get(node)
            self._around[node] = [parent, *self.around(parent)] if parent else []
        return self._around[node]

    def holder_of(self, node: Any) -> Any:
        """The nearest expression or statement round it."""
        return next(each for each in self.around(node) if isinstance(each, ast.expr | ast.stmt))

    def called_with(self, node: Any) -> str:
        """The function that it is an argument of, if any."""
        parent = self.parent[node]
        return self.of(parent.func) if isinstance(parent, ast.Call) and node in parent.args else ""

    def function_of(self, node: Any) -> ast.FunctionDef | None:
        return next((each for each in [node, *self.around(node)] if isinstance(each, ast.FunctionDef)), None)

    def is_elif(self, node: Any) -> bool:
        return isinstance(node, ast.If) and self.text.startswith("elif", self.start(node))

    def has_own_lines(self, node: Any) -> bool:
        rest = self.text[self.end(node) : self.line_start(node.end_lineno + 1)].strip()
        return node.col_offset == len(self.indent(node)) and rest[:1] in ("", "#")

    def splice(self, node: Any, new: str) -> Splice:
        """With brackets round the new text, if it needs them there."""
        start, end = self.start(node), self.end(node)
        is_bracketed = self.text[start - 1 : start] == "(" and self.text[end : end + 1] == ")"
        if isinstance(node, ast.expr) and not is_bracketed and _needs_brackets(new, node, self.parent[node]):
            new = f"({new})"
        return Splice(start, end, new)

    def replace(self, node: Any, new: str, kind: str, cost: float, **facts: Any) -> Edit:
        return self.edit(node, kind, cost, self.splice(node, new), **facts)

    def edit(self, node: Any, kind: str, cost: float, *splices: Splice, **facts: Any) -> Edit:
        return Edit(kind, cost, node.lineno, splices, {"code": self.quoted(node), **facts})

    @cached_property
    def places(self) -> list[Place]:
        found = []
        for owner in [self.tree, *(node for node in self.nodes if not isinstance(node, ast.expr))]:
            for block in (getattr(owner, name, []) for name in ("body", "orelse", "finalbody")):
                if not block or self.is_elif(block[0]) or not all(map(self.has_own_lines, block)):
                    continue
                lines = [statement.lineno for statement in block] + [block[-1].end_lineno + 1]
                for position, line in enumerate(lines):
                    found.append(Place(self.line_start(line), self.indent(block[0]), owner, block, position))
        return found

    @cached_property
    def indent_step(self) -> str:
        return min((place.indent for place in self.places if place.indent), key=len, default="    ")

    @cached_property
    def stored(self) -> list[str]:
        names = [n.id for n in self.nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        parameters = [a.arg for n in self.nodes if isinstance(n, ast.FunctionDef) for a in n.args.args]
        return list(dict.fromkeys(parameters + names))

    @cached_property
    def defined(self) -> list[str]:
        """Its functions and modules."""
        names = [node.name for node in self.nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
        imports = [node for node in self.nodes if isinstance(node, ast.Import | ast.ImportFrom)]
        return names + [alias.asname or alias.name for node in imports for alias in node.names]

    @cached_property
    def free(self) -> list[str]:
        """Names that it uses, but never sets."""
        known = {*self.stored, *self.defined, *_BUILTIN_NAMES}
        return list(dict.fromkeys(n.id for n in self.nodes if isinstance(n, ast.Name) and n.id not in known))

    @cached_property
    def uses(self) -> list[ast.Name]:
        """Each place where a variable is read, other than to work out its own next value."""
        found = []
        for node in self.nodes:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                statement = next(each for each in self.around(node) if isinstance(each, ast.stmt))
                if node.id not in map(self.of, getattr(statement, "targets", ())):
                    found.append(node)
        return found

    @property
    def idle(self) -> set[str]:
        """Variables that it sets, but never uses."""
        return set(self.stored) - {node.id for node in self.uses}

    @cached_property
    def sorts(self) -> dict[str, str]:
        """The variables that are used as lists, or as flags."""
        found = {}
        for node in self.nodes:
            match node:
                case ast.Subscript(ast.Name(name)) | ast.For(iter=ast.Name(name)):
                    found[name] = LIST
                case ast.Call(ast.Name("len" | "enumerate"), [ast.Name(name)]):
                    found[name] = LIST
                case ast.Attribute(ast.Name(name), method) if method in _LIST_METHODS:
                    found[name] = LIST
                case ast.Compare(_, [ast.In() | ast.NotIn()], [ast.Name(name)]):
                    found[name] = LIST
                case ast.Assign([ast.Name(name)], ast.List() | ast.ListComp() | ast.Tuple()):
                    found[name] = LIST
                case ast.Assign([ast.Name(name)], ast.Constant(bool()) | ast.Compare() | ast.BoolOp()):
                    found[name] = FLAG
        return found


class Code(Outline):
    """The code to mend, with what may be borrowed to mend it."""

    def __init__(self, text: str, ingredients: Sequence[Outline]) -> None:
        super().__init__(text)
        self.ingredients = ingredients
        self.given = list(dict.fromkeys(name for each in ingredients for name in each.free))
        set_by_them = {name for each in ingredients for name in each.stored}
        has_a_solution = bool(set_by_them)  # without one, what is given can't be told from what is wanted
        self.inputs = [name for name in self.given if has_a_solution and name not in set_by_them]
        self.variables = list(dict.fromkeys([*self.stored, *self.given]))
        self._sorts = {name: sort for each in [*ingredients, self] for name, sort in each.sorts.items()}
        self.lists = [name for name in self.variables if self.sort_of(name) == LIST]
        # What is to be edited, and what the edits may draw on.
        self.open_nodes = self.near_nodes = self.nodes
        self.open_places = self.near_places = self.places

    def focused_on(self, lines: range) -> "Code":
        """Part of a long program. With every name tried in every place, it would have a million edits."""
        part, near = copy.copy(self), range(lines.start - _REACH, lines.stop + _REACH)
        part.open_nodes = [node for node in self.nodes if node.lineno in lines]
        part.open_places = [place for place in self.places if place.line in lines]
        scopes = {None, *map(self.function_of, part.open_nodes)}
        part.near_nodes = [n for n in self.nodes if n.lineno in near and self.function_of(n) in scopes]
        part.near_places = [place for place in self.places if place.line in near]
        in_play = {node.id for node in part.near_nodes if isinstance(node, ast.Name)}
        in_play.update(argument.arg for scope in scopes if scope for argument in scope.args.args)
        part.variables = [name for name in self.variables if name in in_play or name in self.given]
        part.lists = [name for name in self.lists if name in part.variables]
        return part

    def sort_of(self, name: str) -> str:
        return self._sorts.get(name, PLAIN)

    @cached_property
    def texts(self) -> list[str]:
        """The short strings, such as a board's markers."""
        lent = [node for each in self.ingredients for node in each.nodes]
        nodes = [*lent, *self.near_nodes, *self.nodes]
        values = [node.value for node in nodes if isinstance(node, ast.Constant)]
        return list(dict.fromkeys(value for value in values if type(value) is str and len(value) <= 8))[:8]

    @cached_property
    def sizes(self) -> list[str]:
        """What a number such as 4 may have stood for."""
        given = [name for name in self.variables if self._is_size(name)]
        parameters = [name for name in self.lists if name not in self._assigned]
        return [name for name in given if self.sort_of(name) == PLAIN] + [f"len({n})" for n in parameters]

    def _is_size(self, name: str) -> bool:
        is_named_so = any(word in name.lower() for word in _SIZE_WORDS) or name in ("n", "N")
        return f"{name} = len(" in self.text or (
            is_named_so and (name in self.given or name not in self._assigned)
        )

    @cached_property
    def _assigned(self) -> set[str]:
        return {n.id for n in self.nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}


_BUILTIN_NAMES = frozenset(name for name in dir(builtins) if name not in ("display", "get_ipython"))


def _binding(node: Any) -> int:
    """How tightly an expression holds together."""
    match node:
        case ast.IfExp() | ast.Lambda():
            return 0
        case ast.BoolOp(op):
            return 1 if isinstance(op, ast.Or) else 2
        case ast.UnaryOp(op):
            return 3 if isinstance(op, ast.Not) else 7
        case ast.Compare():
            return 4
        case ast.BinOp(_, op):
            return 5 if isinstance(op, ast.Add | ast.Sub) else 6
    return 9


@lru_cache(maxsize=4096)
def _binding_of(text: str) -> int:
    try:
        return _binding(getattr(parse(f"({text})").body[0], "value", None))
    except SyntaxError:
        return 9


def _needs_brackets(new: str, old: ast.expr, parent: Any) -> bool:
    if isinstance(parent, ast.Subscript | ast.Attribute):
        return parent.value is old and _binding_of(new) < 9
    if _binding(parent) == 9 or new.isidentifier():
        return False
    is_on_the_right = isinstance(parent, ast.BinOp) and parent.right is old
    return _binding_of(new) < _binding(parent) + int(is_on_the_right or isinstance(parent, ast.Compare))


def operand(code: Outline, node: ast.expr, beside: int = 5) -> str:
    """Its text, fit to stand on the left of `+`, or of an operator that binds as tightly as `beside`."""
    return f"({code.of(node)})" if _binding(node) < beside else code.of(node)


def is_a_stop(code: Outline, node: ast.expr) -> bool:
    """Is it where a range stops, or the sum that says so?"""
    whole = code.parent[node] if isinstance(code.parent[node], ast.BinOp) else node
    return code.called_with(whole) == "range" and whole is code.parent[whole].args[:2][-1]


@lru_cache(maxsize=512)
def names_in(node: ast.AST) -> list[str]:
    return list(dict.fromkeys(part.id for part in ast.walk(node) if isinstance(part, ast.Name)))
