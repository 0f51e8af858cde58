"""The program in a file that was handed in, be it a script or a notebook."""

import json
import re
import sys
from collections.abc import Collection
from pathlib import Path

from loopboard.errors import UserError
from loopboard.storage import decode, read_bytes, read_text


def source_of(name: str, data: bytes, assignment: str) -> str:
    text = decode(data)
    if name.lower().endswith(".ipynb") or is_a_notebook(text):
        return _from_notebook(text, assignment)
    return _without_magics(text) if text.startswith("%%") else text


def is_a_notebook(text: str) -> bool:
    return bool(re.match(r'\s*\{\s*"(cells|metadata|nbformat)"', text))


def _from_notebook(text: str, assignment: str) -> str:
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(text)["cells"]]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise UserError("It isn't a notebook that can be read.") from None
    named = re.compile(rf"%%((check|play) +{re.escape(assignment)}\b|writefile\b.*\.py\b)")
    whole = [source for kind, source in cells if kind == "code" and named.match(source) and asks(source)]
    if whole:
        return _without_magics(whole[-1])
    if any(kind == "code" and source.startswith("%question") for kind, source in cells):
        raise UserError("It is a lesson notebook, with no whole program in it.")
    parts = []
    for number, (kind, source) in enumerate(cells):
        if asks(source) and any(source.split() == later.split() for _, later in cells[number + 1 :]):
            continue  # the game was pasted twice, and would be played twice
        if kind == "markdown":  # its words count towards style
            parts.append("\n".join(f"# {line}".rstrip() for line in source.splitlines()))
        elif kind == "code" and not re.match(r"%%(?!trace|time|capture|play)", source):
            parts.append(_without_magics(source))
    return "\n\n".join(filter(str.strip, parts)) + "\n"


def _without_magics(cell: str) -> str:
    return re.sub(r"(?m)^(%%?[a-z_]+\b|![a-z])", r"# \1", cell)


def asks(source: str) -> bool:
    return bool(re.search(r"\binput\s*\(|\bstdin\b|\.ask\s*\(", source))


def read_program(path: Path, assignment: str) -> tuple[str, dict[str, str]]:
    """A learner's own file, and the modules beside it that it imports."""
    source = source_of(path.name, read_bytes(path), assignment)
    beside = {name: path.with_name(f"{name}.py") for name in imported_by(source)}
    modules = {name: read_text(file) for name, file in beside.items() if file.is_file() and file != path}
    if len(modules) == 1 and is_a_launcher(source):
        ((name, launched),) = modules.items()
        if not is_a_launcher(launched):
            return read_program(beside[name], assignment)
    return source, modules


def is_a_launcher(source: str) -> bool:
    """It does nothing but import, so the program is the file that it imports."""
    lines = [line.partition("#")[0].strip() for line in source.splitlines()]
    return any(lines) and all(re.match(r"(from|import) ", line) for line in lines if line)


def imported_by(source: str) -> set[str]:
    return set(re.findall(r"(?m)^\s*(?:from|import) +(\w+)", source))


def imports_a_package(source: str, own_modules: Collection[str]) -> bool:
    """One that a computer may or may not have."""
    names = imported_by(source)
    for several in re.findall(r"(?m)(?:^|[:;])\s*import +(.+)", source):
        names.update(re.findall(r"(?:^|,) *(\w+)", several))
    return bool(names - {*sys.stdlib_module_names, *own_modules, "loopboard"})
