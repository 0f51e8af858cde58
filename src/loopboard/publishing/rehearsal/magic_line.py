"""The %% line of a cell."""

import re
import shlex


def split_magic(source: str) -> tuple[list[str], str]:
    """The words of a cell's %% line, if it has one, and the code below."""
    first, _, rest = source.lstrip("\n").partition("\n")
    if not first.startswith("%%"):
        return [], source
    try:
        return shlex.split(first, comments=True), rest
    except ValueError:
        return first.split(), rest


def typed_lines(source: str, options: list[str]) -> list[str]:
    if "--type" in options:
        after = options[options.index("--type") + 1 :]
        ends = [at for at, word in enumerate(after) if re.fullmatch("--[a-z]+", word)]
        return after[: ends[0]] if ends else after
    suggested = source.partition("# Try typing: ")[2].strip()
    return suggested.split(", then ") if suggested else []
