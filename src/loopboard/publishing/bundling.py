"""Loopboard's own files and its libraries', for a place where nothing can be installed."""

from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

CORE_LIBRARIES = ("jinja2", "markupsafe", "charset_normalizer")  # all that checking and marking import
_NOT_CORE = ("lessons", "notebooks", "widgets", "publishing", "frontend")
_SUFFIXES = (".py", ".toml", ".html", ".css", ".js")


def core_files() -> Iterator[tuple[str, bytes]]:
    for name, data in files_under(Path(__file__).parents[1]):
        if name.partition("/")[0] not in _NOT_CORE:
            yield f"loopboard/{name}", data


def files_under(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.suffix in _SUFFIXES and path.is_file():
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def library_files(name: str) -> Iterator[tuple[str, bytes]]:
    """Its Python alone: the compiled parts of these libraries are optional, and suit one machine."""
    for path in metadata.files(name) or ():
        if path.suffix == ".py" and path.parts[0] in (name, f"{name}.py") and "tests" not in path.parts:
            yield path.as_posix(), path.read_binary()


def licences(name: str) -> Iterator[tuple[str, bytes]]:
    for path in metadata.files(name) or ():
        if path.parts[0].endswith(".dist-info") and path.name.upper().startswith(("LICEN", "COPYING")):
            yield path.name, path.read_binary()
