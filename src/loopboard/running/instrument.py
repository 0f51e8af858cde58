"""Rewrites a syntax tree so that it reports to a guard and, if wanted, to a recorder.

The hooks are constants inside the code objects, so the learner's namespace gains no names. No hook
tests a condition or evaluates an expression for the code: order and errors stay Python's own.
"""

import ast
import threading
import warnings
from collections.abc import Iterable, Mapping
from types import CodeType
from typing import Any

from loopboard.running.trace import Site

GUARD, LISTS, STEPS = "\0guard", "\0lists", "\0steps"
_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_UNTOUCHED_FIELDS = {"annotation", "returns", "type_params", "pattern"}
# Python 3.11 can raise SystemError when two threads parse at once, and the warnings' filters are shared.
_COMPILING = threading.RLock()
# At each syntax error Python tries to open the named file. A search makes thousands, and in a browser each
# look into the learner's folder is a trip to the page; so this name is outside it.
NOWHERE = "/<source>"


def compile_quietly(source: str | ast.Module, filename: str = NOWHERE, flags: int = 0) -> Any:
    with _COMPILING, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return compile(source, filename, "exec", flags, dont_inherit=True)


def compile_with_hooks(
    source: str, filename: str, sites: list[Site], hooks: Mapping[str, object]
) -> CodeType:
    """Adds to `sites`. Only the hooks that are given get calls."""
    tree = compile_quietly(source, filename, ast.PyCF_ONLY_AST)
    rewritten = _Rewriter(filename, sites, set(hooks)).rewrite(tree)
    return _bind(compile_quietly(ast.fix_missing_locations(rewritten), filename), hooks)


def _bind(code: CodeType, hooks: Mapping[str, object]) -> CodeType:
    def bound(constant: object) -> object:
        if isinstance(constant, CodeType):
            return _bind(constant, hooks)
        return hooks.get(constant, constant) if isinstance(constant, str) else constant

    return code.replace(co_consts=tuple(map(bound, code.co_consts)))


def _hook(owner: str, method: str, at: ast.AST, *arguments: ast.expr | int | None) -> ast.expr:
    values = [value if isinstance(value, ast.expr) else ast.Constant(value) for value in arguments]
    return ast.copy_location(ast.Call(ast.Attribute(ast.Constant(owner), method, ast.Load()), values, []), at)


def _statement(value: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(value), value)


def _is_preamble(node: ast.stmt) -> bool:
    """A docstring or a __future__ import, which nothing may come before."""
    if isinstance(node, ast.ImportFrom):
        return node.module == "__future__"
    return (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and type(node.value.value) is str
    )


def _assigned(nodes: Iterable[ast.AST]) -> list[str]:
    found = []
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found.append(node.id)
        elif not isinstance(node, ast.comprehension):
            found += _assigned(ast.iter_child_nodes(node))
    return found


class _Rewriter:
    """Builds a new tree, and leaves the old one whole for the sites to refer to."""

    def __init__(self, filename: str, sites: list[Site], hooks: set[str]) -> None:
        self._filename, self._sites = filename, sites
        self._lists, self._steps = LISTS in hooks, STEPS in hooks
        self._loops: tuple[Site, ...] = ()

    def rewrite(self, node: Any) -> Any:
        if isinstance(node, list):
            parts = [self.rewrite(item) for item in node]
            return [item for part in parts for item in (part if isinstance(part, list) else [part])]
        if not isinstance(node, ast.AST):
            return node
        if isinstance(node, _COMPREHENSIONS):
            return self._comprehension(node)
        fallback: Any = self._other_statement if isinstance(node, ast.stmt) else self._copy
        return getattr(self, f"_on_{type(node).__name__}", fallback)(node)

    def _copy(self, node: Any, **replaced: Any) -> Any:
        for name, value in ast.iter_fields(node):
            if name not in replaced:
                replaced[name] = value if name in _UNTOUCHED_FIELDS else self.rewrite(value)
        return ast.copy_location(type(node)(**replaced), node)

    def _site(self, kind: str, node: Any, *own: ast.AST) -> int:
        """`own` is what runs in this step: all of a simple statement, or the head of a compound one."""
        inside = [part for head in own for part in ast.walk(head)]
        site = Site(kind, node, node.lineno, self._filename, self._loops)
        private = _assigned(part.target for part in inside if isinstance(part, ast.comprehension))
        site.names = frozenset(part.id for part in inside if isinstance(part, ast.Name)) - {*private}
        site.targets = tuple(dict.fromkeys(_assigned(own)))
        site.may_mutate = kind in ("call", "except") or any(
            isinstance(part, ast.Call | ast.AugAssign | ast.Delete)
            or (isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Store))
            for part in inside
        )
        self._sites.append(site)
        return len(self._sites) - 1

    def _step(self, site: int, outcome: bool | None = None) -> list[ast.stmt]:
        if not self._steps:
            return []
        at = self._sites[site].node
        recording = ast.Attribute(ast.Constant(STEPS), "on", ast.Load())
        step = _statement(_hook(STEPS, "step", at, site, outcome))
        return [ast.copy_location(ast.If(recording, [step], []), at)]

    def _watched(self, method: str, node: ast.expr) -> ast.expr:
        rewritten: ast.expr = self.rewrite(node)
        return _hook(LISTS, method, node, rewritten) if self._lists else rewritten

    def _block(self, body: list[ast.stmt], first: list[ast.stmt]) -> list[ast.stmt]:
        preamble = body[:1] if _is_preamble(body[0]) else []
        return [*preamble, *first, *self.rewrite(body[len(preamble) :])]

    def _on_Module(self, node: ast.Module) -> ast.Module:
        self._sites.append(Site("module", node, 1, self._filename))
        body: list[ast.stmt] = []
        for statement in node.body:
            if not _is_preamble(statement):
                body.append(_statement(_hook(GUARD, "restart_clock", statement)))
            body += self.rewrite([statement])
        return ast.Module(body, [])

    def _other_statement(self, node: ast.stmt) -> list[ast.stmt]:
        compound = hasattr(node, "body") or hasattr(node, "cases")
        if compound or _is_preamble(node) or isinstance(node, ast.Global | ast.Nonlocal):
            return [self._copy(node)]
        site = self._site("statement", node, node)
        if isinstance(node, ast.Break | ast.Continue):
            return [*self._step(site), node]
        if isinstance(node, ast.Expr | ast.Return) and self._steps:
            value = self.rewrite(node.value) or ast.Constant(None)
            return [self._copy(node, value=_hook(STEPS, "valued", node, site, value))]
        if isinstance(node, ast.Assign) and all(isinstance(t, ast.Tuple | ast.List) for t in node.targets):
            return [self._copy(node, value=self._watched("whole", node.value)), *self._step(site)]
        if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Pow):
            return [self._raised_in_place(node), *self._step(site)]
        return [self._copy(node), *self._step(site)]

    def _raised_in_place(self, node: ast.AugAssign) -> Any:
        if not isinstance(node.target, ast.Name):  # only a name can be read twice unnoticed
            return self._copy(node)
        base = ast.copy_location(ast.Name(node.target.id, ast.Load()), node.target)
        return self._copy(node, value=_hook(GUARD, "exponent", node.value, base, self.rewrite(node.value)))

    def _on_If(self, node: ast.If) -> Any:
        site = self._site("if", node, node.test)
        body = self._step(site, True) + self.rewrite(node.body)
        return self._copy(node, body=body, orelse=self._step(site, False) + self.rewrite(node.orelse))

    def _loop(self, node: ast.For | ast.While, site: int, **head: ast.expr) -> list[ast.stmt]:
        outside = self._loops
        self._loops = self._sites[site].loops = (*outside, self._sites[site])
        body = [
            _statement(_hook(GUARD, "tick", node, site)),
            *self._step(site, True),
            *self.rewrite(node.body),
        ]
        self._loops = outside
        orelse = self._step(site, False) + self.rewrite(node.orelse)
        entering = _statement(_hook(GUARD, "enter", node, site))
        return [entering, *self._step(site), self._copy(node, body=body, orelse=orelse, **head)]

    def _on_While(self, node: ast.While) -> list[ast.stmt]:
        return self._loop(node, self._site("while", node, node.test))

    def _on_For(self, node: ast.For) -> list[ast.stmt]:
        return self._loop(
            node, self._site("for", node, node.target, node.iter), iter=self._iterable(node.iter)
        )

    def _iterable(self, node: ast.expr) -> ast.expr:
        if self._lists and isinstance(node, ast.Call) and ast.unparse(node.func) == "reversed":
            return self._on_Call(node, "loop_callee")
        return self._watched("each", node)

    def _on_ExceptHandler(self, node: ast.ExceptHandler) -> Any:
        everything = node.type is None or "BaseException" in ast.unparse(node.type)
        first = [
            _statement(_hook(GUARD, "handling", node, everything)),
            *self._step(self._site("except", node)),
        ]
        return self._copy(node, body=first + self.rewrite(node.body))

    def _definition(self, node: _DEFINITIONS) -> list[ast.stmt]:
        outside, self._loops = self._loops, ()
        first = []
        if not isinstance(node, ast.ClassDef):
            site = self._site("call", node)
            first = [_statement(_hook(GUARD, "tick", node, site)), *self._step(site)]
        definition = self._copy(node, body=self._block(node.body, first))
        self._loops = outside
        return [definition, *self._step(self._site("statement", node))]

    _on_FunctionDef = _on_AsyncFunctionDef = _on_ClassDef = _definition

    def _on_Lambda(self, node: ast.Lambda) -> Any:
        tick = _hook(GUARD, "tick", node, self._site("call", node))
        return self._copy(node, body=ast.BoolOp(ast.And(), [tick, self.rewrite(node.body)]))

    def _comprehension(self, node: _COMPREHENSIONS) -> Any:
        names: list[str] = []

        def reported(kind: str, part: ast.expr) -> ast.expr:
            rewritten: ast.expr = self.rewrite(part)
            if not self._steps:
                return rewritten
            site = self._site(kind, part, part)
            self._sites[site].targets = tuple(names)
            self._sites[site].names = frozenset()  # the statement round it mentions the real variables
            own = ast.Tuple([ast.Name(name, ast.Load()) for name in names], ast.Load())
            return _hook(STEPS, "valued", part, site, rewritten, own)

        loops = []
        for loop in node.generators:
            names += _assigned([loop.target])
            site = self._site("generator", ast.copy_location(ast.For(loop.target, loop.iter, [], []), node))
            tests = [_hook(GUARD, "tick", node, site), *(reported("filter", test) for test in loop.ifs)]
            loops.append(self._copy(loop, iter=self._iterable(loop.iter), ifs=tests))
        part = "value" if isinstance(node, ast.DictComp) else "elt"
        return self._copy(node, generators=loops, **{part: reported("item", getattr(node, part))})

    def _on_Call(self, node: ast.Call, method: str = "callee") -> ast.expr:
        function = _hook(GUARD, "callee", node, self.rewrite(node.func))
        call: ast.expr = self._copy(
            node, func=_hook(LISTS, method, node, function) if self._lists else function
        )
        return call

    def _on_Subscript(self, node: ast.Subscript, outer: ast.Subscript | None = None) -> Any:
        if not self._lists:
            return self._copy(node)
        inner = node.value
        container = (
            self._on_Subscript(inner, node) if isinstance(inner, ast.Subscript) else self.rewrite(inner)
        )
        column = self._site("column", outer.slice) if outer else None
        return self._copy(node, value=_hook(LISTS, "at", node, container, column))

    def _on_BinOp(self, node: ast.BinOp) -> Any:
        if isinstance(node.op, ast.Pow):
            return self._copy(node, left=_hook(GUARD, "base", node.left, self.rewrite(node.left)))
        return self._copy(node)

    def _on_Compare(self, node: ast.Compare) -> Any:
        if not isinstance(node.ops[-1], ast.In | ast.NotIn):
            return self._copy(node)
        *others, container = node.comparators
        return self._copy(node, comparators=[*self.rewrite(others), self._watched("at", container)])

    def _on_Starred(self, node: ast.Starred) -> Any:
        if isinstance(node.ctx, ast.Load):
            return self._copy(node, value=self._watched("whole", node.value))
        return self._copy(node)
