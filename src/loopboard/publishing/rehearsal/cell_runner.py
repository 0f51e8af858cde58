"""The program that process.py starts. It runs a lesson's cells, and writes a line of JSON about each.

A cell that only a kernel could run, such as a game, is reported as not run. Nothing is guessed about it.
"""

import ast
import base64
import builtins
import contextlib
import io
import json
import linecache
import random
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from loopboard import plots
from loopboard.checking.evidence import picture
from loopboard.publishing.rehearsal import stepping
from loopboard.publishing.rehearsal.magic_line import split_magic, typed_lines
from loopboard.running.runner import Program
from loopboard.running.terminal import answer_from
from loopboard.running.values import describe

_MOST_PRINTED = 4_000
_FILE = "your program"
_VALUES = (int, float, bool, str, list, tuple, dict, set, type(None))
Result = dict[str, Any]


class _Notebook:
    def __init__(self) -> None:
        self._names: dict[str, Any] = {"__name__": "__main__", "plots": plots}
        self._has_gaps = False  # a cell wasn't run, so a variable may be missing

    def run(self, source: str, is_shown: bool) -> Result:
        words, rest = split_magic(source)
        magic, *options = words or [""]
        typed = typed_lines(source, options)
        if magic == "%%writefile":
            Path(Path(options[-1]).name).write_text(rest + "\n", encoding="utf-8")
            return {}
        if magic == "%%trace":
            return self._trace(rest, typed, options, is_shown)
        if magic == "%%play":
            return _play(rest, typed)
        if magic:
            raise NotImplementedError(magic)
        lines = [line for line in source.split("\n") if not line.startswith(("%", "!"))]
        self._has_gaps |= any("=" in line for line in source.split("\n") if line.startswith("%time"))
        return self._plain("\n".join(lines), typed, is_shown)

    def attempt(self, source: str, is_shown: bool) -> Result:
        try:
            return self.run(source, is_shown)
        except (Exception, SystemExit):
            self._has_gaps = True
            return {"not_run": True}

    def _trace(self, code: str, typed: list[str], options: list[str], is_shown: bool) -> Result:
        code = code.partition("# Try typing: ")[0].rstrip()
        budget = int(options[options.index("--budget") + 1]) if "--budget" in options else stepping.BUDGET
        trace = Program(code, is_shown).run(self._names, answer_from(typed), budget, stepping.MOST_STEPS)
        if not is_shown:
            return {}
        if trace.error and self._has_gaps and trace.error.exception == "NameError":
            return {"not_run": True}
        return {"typed": typed, "trace": stepping.html(trace, "--table" in options, "--predict" in options)}

    def _plain(self, code: str, typed: list[str], is_shown: bool) -> Result:
        tree = ast.parse(code)
        before = self._drawn(_names_in(tree)) if is_shown else {}
        given = {name: before[name] for name in _read_before_set(tree) if name in before}
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        with _console(typed) as screen:
            exec(compile(tree, "<cell>", "exec"), self._names)
            value = last and eval(compile(ast.Expression(last.value), "<cell>", "eval"), self._names)  # type: ignore[attr-defined]
        outputs = [{"text/plain": screen.getvalue()[:_MOST_PRINTED]}] if screen.getvalue().strip() else []
        outputs += _figures(is_shown) or ([_bundle(value)] if value is not None and is_shown else [])
        after = self._drawn(_names_in(ast.parse(code))) if is_shown else {}
        made = [drawn for name, drawn in after.items() if drawn != before.get(name) and "picture" in drawn]
        return {"typed": typed, "given": list(given.values()), "outputs": outputs, "made": made}

    def _drawn(self, names: list[str]) -> dict[str, dict[str, Any]]:
        drawn: dict[str, dict[str, Any]] = {}
        for name in (name for name in names if type(self._names.get(name, ...)) in _VALUES):
            value = self._names[name]
            if type(value) is list and value:
                drawn[name] = {"picture": picture(name, value).board_html()}
            else:
                drawn[name] = {"value": f"{name} = {describe(value)}"}
        return drawn


def _names_in(tree: ast.AST) -> list[str]:
    return list(dict.fromkeys(node.id for node in ast.walk(tree) if isinstance(node, ast.Name)))


def _read_before_set(tree: ast.AST) -> list[str]:
    """The variables that the code takes from earlier cells."""
    is_read: dict[str, bool] = {}

    def visit(node: ast.AST) -> None:
        if isinstance(node, ast.Name):
            is_read.setdefault(node.id, isinstance(node.ctx, ast.Load))
        elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            is_read.setdefault(node.target.id, True)
        elif isinstance(node, ast.Assign):
            visit(node.value)
        elif isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp):
            for loop in node.generators:
                visit(loop)
        if not isinstance(node, ast.FunctionDef | ast.Lambda):
            for child in ast.iter_child_nodes(node):
                visit(child)

    visit(tree)
    return [name for name, read in is_read.items() if read]


@contextlib.contextmanager
def _console(typed: list[str]) -> Iterator[io.StringIO]:
    lines = iter(typed)

    def type_a_line(prompt: object = "") -> str:
        line = next(lines, None)
        print(prompt, line or "", sep="")
        if line is None:
            raise EOFError
        return line

    builtins.input = type_a_line
    with contextlib.redirect_stdout(io.StringIO()) as screen:
        yield screen


def _play(code: str, typed: list[str]) -> Result:
    """How its console ends."""
    linecache.cache[_FILE] = (len(code), None, code.splitlines(True), _FILE)
    with _console(typed) as screen:
        try:
            exec(compile(code, _FILE, "exec"), {"__name__": "__main__"})
        except (EOFError, SystemExit):
            pass
        except Exception as error:
            assert error.__traceback__
            report = traceback.format_exception(type(error), error, error.__traceback__.tb_next)
            print(*(line for line in "".join(report).splitlines() if line.strip(" ~^")), sep="\n")
    ending = "\n".join(screen.getvalue().splitlines()[-8:])
    return {"typed": typed, "console": ending}


def _bundle(value: Any) -> dict[str, str]:
    if isinstance(value, plots.Plot):
        return value.quick_bundle()
    if callable(as_html := getattr(value, "_repr_html_", None)) and not isinstance(value, type):
        return {"text/html": as_html()}
    return {"text/plain": repr(value)[:_MOST_PRINTED]}


def _figures(is_shown: bool) -> list[dict[str, str]]:
    pyplot, bundles = sys.modules.get("matplotlib.pyplot"), []
    for number in pyplot.get_fignums() if pyplot else ():
        assert pyplot
        if is_shown:
            pyplot.figure(number).savefig(file := io.BytesIO(), format="png", dpi=144)
            bundles.append({"image/png": base64.b64encode(file.getvalue()).decode(), "text/plain": "A plot"})
        pyplot.close(number)
    return bundles


if __name__ == "__main__":
    sys.path.insert(0, "")  # as in a notebook
    sys.dont_write_bytecode = True
    random.seed(0)  # so that exporting again changes nothing
    notebook = _Notebook()
    with open(sys.argv[1], "w", encoding="utf-8") as results:
        for _, cell, wanted in json.load(sys.stdin.buffer):
            print(json.dumps(notebook.attempt(cell, wanted)), file=results, flush=True)
