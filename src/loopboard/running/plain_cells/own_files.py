"""Gives the learner's own .py files the same hooks as their cells, under `%run` and `import`."""

import ast
import os
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from loopboard.running.plain_cells.hooks import add_hooks


def compile_file(path: str, in_functions: bool) -> CodeType:
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    return compile(add_hooks(tree, in_functions), path, "exec", dont_inherit=True)


class OwnModuleFinder:
    """For sys.meta_path. A module is the learner's own if it is a file in the working directory."""

    def __init__(self, in_functions: bool) -> None:
        self._in_functions = in_functions

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if spec and spec.origin and os.path.abspath(spec.origin) == os.path.abspath(f"{name}.py"):
            spec.loader = _Loader(name, spec.origin, self._in_functions)
        return spec


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, in_functions: bool) -> None:
        super().__init__(name, path)
        self._in_functions = in_functions

    def get_code(self, _name: str | None) -> CodeType:
        """Never from a .pyc file, nor into one: the hooks work in this kernel alone."""
        self.source_read = self.get_data(self.path)  # by which a GridGame knows of later edits
        return compile_file(self.path, self._in_functions)
