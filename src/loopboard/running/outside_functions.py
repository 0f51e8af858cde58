"""Brings under the budget the learner's functions from outside this code: other cells, and their modules."""

import ast
import dis
import linecache
import sysconfig
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import CodeType, FunctionType

from loopboard.running.instrument import compile_quietly
from loopboard.running.plain_cells.hooks import add_hooks

CELL_PREFIX = "<your code "
_LIBRARIES = ("<frozen", sysconfig.get_path("stdlib"))


class OutsideFunctions:
    """Gives each such function instrumented code for the length of one run."""

    def __init__(self, instrument: Callable[[str, str], CodeType]) -> None:
        self._instrument = instrument
        self._twins: dict[str, list[CodeType]] = {}
        self._originals: dict[FunctionType, CodeType] = {}

    def adopt(self, function: FunctionType) -> None:
        if function in self._originals:
            return
        code = self._originals[function] = function.__code__
        filename = code.co_filename
        ours = str(function.__module__).startswith("loopboard.")
        if ours or filename.startswith(_LIBRARIES) or "-packages" in filename:
            return
        if filename not in self._twins:
            try:
                source = "".join(linecache.getlines(filename))
                self._twins[filename] = list(_nested(self._instrument(source, filename)))
            except (SyntaxError, ValueError):
                self._twins[filename] = []
        twins = [twin for twin in self._twins[filename] if _is_twin(twin, code)]
        if len(twins) == 1:
            function.__code__ = twins[0]

    def release(self) -> None:
        for function, code in self._originals.items():
            if function.__code__ is not code:
                function.__code__ = code
        self._originals.clear()


def _nested(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _nested(constant)


def _is_twin(twin: CodeType, code: CodeType) -> bool:
    facts = ("co_qualname", "co_firstlineno", "co_varnames", "co_freevars")
    if any(getattr(twin, fact) != getattr(code, fact) for fact in facts):
        return False
    return code.co_filename.startswith(CELL_PREFIX) or _source_is_current(code)


def _source_is_current(code: CodeType) -> bool:
    """A module may have been edited since it was imported; the old code is the one that should run."""
    source = "".join(linecache.getlines(code.co_filename))
    return _shape(code) in _shapes_in(source)


@lru_cache(maxsize=32)
def _shapes_in(source: str) -> list[object]:
    """As Python compiles it, and as a plain cell does."""
    tree = compile_quietly(source, flags=ast.PyCF_ONLY_AST)
    forms = [tree, add_hooks(tree, in_functions=False), add_hooks(tree, in_functions=True)]
    return [_shape(code) for form in forms for code in _nested(compile_quietly(form))]


def _shape(code: CodeType) -> object:
    # Not the raw bytes: how a call or a name is loaded depends on what else was compiled with it.
    steps = [
        (step.opname if not step.opname.startswith("LOAD") else "LOAD", step.argval)
        for step in dis.get_instructions(code)
        if step.opname != "PUSH_NULL" and step.opcode not in dis.hasjrel
    ]
    return [_shape(value) if isinstance(value, CodeType) else (name, repr(value)) for name, value in steps]
