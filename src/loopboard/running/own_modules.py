"""A program's other files, imported afresh for each run."""

import contextlib
import linecache
import sys
from collections.abc import Callable, Iterator, Mapping
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any


class OwnModules:
    """The finder and loader of the learner's other files."""

    def __init__(self, sources: Mapping[str, str], compile_module: Callable[[str, str], CodeType]) -> None:
        # A file called random.py mustn't replace the module that Loopboard itself uses.
        self._sources = {name: text for name, text in sources.items() if name not in sys.stdlib_module_names}
        self._compile = compile_module
        self._compiled: dict[str, CodeType] = {}

    @contextlib.contextmanager
    def importable(self) -> Iterator[None]:
        already_loaded = {name: sys.modules.pop(name) for name in self._sources if name in sys.modules}
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            for name in self._sources:
                sys.modules.pop(name, None)
            sys.modules.update(already_loaded)

    def find_spec(self, name: str, *_where: object, **_target: object) -> Any:
        loader: Any = self
        return ModuleSpec(name, loader) if name in self._sources else None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        source, filename = self._sources[name], f"{name}.py"
        # With its source to hand, the step budget covers its functions too.
        linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
        if name not in self._compiled:
            self._compiled[name] = self._compile(source, filename)
        exec(self._compiled[name], vars(module))
