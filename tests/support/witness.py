"""Runs a program with none of Loopboard's code, and notes the truth after each statement and test."""

import ast
import contextlib
import copy
import io
import sys
from typing import NamedTuple

from loopboard.running.plain_cells.hooks import copy_of


class Moment(NamedTuple):
    node: ast.stmt
    variables: dict
    before: dict  # as the statement began
    passes: tuple  # the numbers of the passes that are running, outermost first
    output: str
    result: object  # of a test
    used: list  # each name and subscript in a test, with the value that it gave


class Witness:
    def __init__(self, source, given):
        self.moments, self.nodes, self._passes = [], [], []
        self._output = io.StringIO()
        namespace = {"__name__": "__main__", "_w": self, **copy.deepcopy(given)}
        tree = ast.parse(source)
        tree.body = self._block(tree.body)
        with contextlib.redirect_stdout(self._output), contextlib.suppress(Exception):
            exec(ast.unparse(ast.fix_missing_locations(tree)), namespace)

    def _block(self, body):
        return [new for node in body for new in self._statement(node)]

    def _statement(self, node):
        if isinstance(node, ast.Global):
            return [node]
        n = self._number(node)
        if isinstance(node, ast.Try):
            for part in (node, *node.handlers):
                part.body = self._block(part.body)
            node.finalbody = self._block(node.finalbody)
            return [node]
        if isinstance(node, ast.If | ast.While | ast.For):
            return self._compound(node, n)
        if isinstance(node, ast.FunctionDef):
            node.body = self._block(node.body)
        if isinstance(node, ast.Return):
            return ast.parse(f"return _w.note({n}, _w.begin(), {ast.unparse(node.value)})").body
        begin, note = ast.parse(f"_line = _w.begin()\n_w.note({n}, _line)").body
        return [begin, note, node] if isinstance(node, ast.Break | ast.Continue) else [begin, node, note]

    def _compound(self, node, n):
        body, orelse = self._block(node.body), self._block(node.orelse)
        if not isinstance(node, ast.For):
            test = ast.unparse(self._watched(node.test))
            node.test = ast.parse(f"_w.tested(_line := _w.begin(), {test})", mode="eval").body
        line = "_w.begin()" if isinstance(node, ast.For) else "_line"
        note = ast.parse(f"_w.note({n}, {line})").body
        node.body, node.orelse = note + body, note + orelse
        if isinstance(node, ast.If):
            return [node]
        (one_pass,) = ast.parse(f"with _w.one_pass(_count{n} := _count{n} + 1): pass").body
        one_pass.body, node.body = node.body, [one_pass]
        return [*ast.parse(f"_count{n} = 0").body, node]

    def _number(self, node):
        self.nodes.append(copy_of(node))
        return len(self.nodes) - 1

    def _watched(self, node):
        class Watch(ast.NodeTransformer):
            def visit(self, part):
                is_read = isinstance(part, ast.Name | ast.Subscript) and isinstance(part.ctx, ast.Load)
                part = self.generic_visit(part)
                if not is_read:
                    return part
                place = (type(part).__name__, part.lineno, part.col_offset)
                return ast.parse(f"_w.use(_line, {place}, {ast.unparse(part)})", mode="eval").body

        return Watch().visit(node)

    def begin(self):
        return {"before": _variables(sys._getframe(1)), "used": [], "result": None}

    def use(self, line, place, value):
        line["used"].append((place, repr(value)))
        return value

    def tested(self, line, result):
        line["result"] = copy.deepcopy(result)
        return result

    def note(self, n, line, value=None):
        now, output = _variables(sys._getframe(1)), self._output.getvalue()
        self.moments.append(Moment(self.nodes[n], now, passes=tuple(self._passes), output=output, **line))
        return value

    @contextlib.contextmanager
    def one_pass(self, number):
        self._passes.append(number)
        try:
            yield
        finally:
            self._passes.pop()


def _variables(frame):
    outer = {name: value for name, value in frame.f_globals.items() if name not in frame.f_code.co_varnames}
    everything = (outer | frame.f_locals).items()
    return copy.deepcopy(
        {k: v for k, v in everything if k[0] != "_" and isinstance(v, int | list | dict | set)}
    )
