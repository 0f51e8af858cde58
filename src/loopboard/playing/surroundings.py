"""What a program finds round it, afresh for each run, so that every replay goes the same way."""

import builtins
import contextlib
import io
import os
import shutil
import tempfile
from collections.abc import Iterator
from typing import Any

from loopboard import screen


@contextlib.contextmanager
def replaced(owner: object, name: str, stand_in: object) -> Iterator[None]:
    real = getattr(owner, name)
    setattr(owner, name, stand_in)
    try:
        yield
    finally:
        setattr(owner, name, real)


class ScratchFiles:
    """Writes go to copies that end with the run. Or a line added to a file would be added at every replay."""

    def __init__(self) -> None:
        self.written: dict[str, str] = {}  # each file, and its copy
        self._folder = ""
        self._open = io.open

    @contextlib.contextmanager
    def in_place(self) -> Iterator[None]:
        try:
            with replaced(builtins, "open", self._open_copy), replaced(io, "open", self._open_copy):
                yield
        finally:
            if self._folder:
                shutil.rmtree(self._folder, ignore_errors=True)

    def _open_copy(self, file: Any, mode: Any = "r", *arguments: Any, **options: Any) -> Any:
        if isinstance(file, str | os.PathLike) and isinstance(mode, str):
            path = os.path.abspath(file)
            can_be_written = os.path.isdir(os.path.dirname(path)) and not os.path.isdir(path)
            if path not in self.written and set(mode) & set("wax+") and can_be_written:
                self._copy(path)
            file = self.written.get(path, file)
        return self._open(file, mode, *arguments, **options)

    def _copy(self, path: str) -> None:
        self._folder = self._folder or tempfile.mkdtemp(prefix="loopboard-")
        copy = os.path.join(self._folder, str(len(self.written)))
        if os.path.isfile(path):
            with self._open(path, "rb") as real, self._open(copy, "wb") as scratch:
                shutil.copyfileobj(real, scratch)
        self.written[path] = copy


class Picture:
    """What `screen.show` has put in the middle of the screen."""

    def __init__(self) -> None:
        self.text: str | None = None

    @contextlib.contextmanager
    def kept_apart(self) -> Iterator[None]:
        print_it = screen.show

        def show(text: str | list[str]) -> None:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                print_it(text)
            self.text = printed.getvalue().removesuffix("\n")

        with replaced(screen, "show", show):
            yield
