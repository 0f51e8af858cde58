"""A magic must be its cell's very first line. This does what was plainly meant, or says what to move."""

import re
import textwrap
from typing import NamedTuple

from loopboard.errors import UserError

STEP = "--step"  # added to %%check when the cell has %%trace too
_MAGIC = re.compile(r"(\s*)(%%?)\s*(check|trace|play|question)\b(.*)", re.IGNORECASE)
_NEEDS_NO_PLACE = re.compile(r"\s*(#.*|%load_ext +loopboard\.widgets)?\s*")
_DOES_SOMETHING = re.compile(r"\w\(|\bimport\b|^\s*[%!]|^(?!\s*answer\b).*\w\s*=[^=]")


class _Magic(NamedTuple):
    place: int
    indent: str
    name: str
    arguments: str


def typed_answer(lines: list[str]) -> str | None:
    """The one line below %question, such as `B` or `3`, unless it is code that does something."""
    code = [line for line in lines if not _NEEDS_NO_PLACE.fullmatch(line)]
    if len(code) == 2 and code[0].lstrip().startswith("%question ") and not _DOES_SOMETHING.search(code[1]):
        return code[1]
    return None


def tidy_first_line(lines: list[str]) -> list[str]:
    """For IPython's input_transformers_cleanup."""
    if answer := typed_answer(lines):  # run as Python, it would only add a baffling error
        return [line.lstrip() for line in lines if line != answer]
    magics = _cell_magics(lines)
    if not magics:
        return lines
    first = magics[0]
    rest = [line for place, line in enumerate(lines) if place not in [magic.place for magic in magics]]
    above = [line for line in lines[: first.place] if not _NEEDS_NO_PLACE.fullmatch(line)]
    if above and above[0].lstrip().startswith("%%"):
        return lines  # it is text for some other magic
    if above:
        raise UserError(
            f"`{_written(first)}` must be the first line of its cell, but here it is line {first.place + 1}. "
            f"Move it up, above `{above[0].strip()[:40]}`, and run the cell again."
        )
    body = "".join(rest[first.place :])
    if first.indent:  # the whole cell may have been pushed in
        body = textwrap.dedent(body)
    if first.name == "question":
        return [f"%question {first.arguments}\n", *body.splitlines(keepends=True)]
    # IPython refuses a cell magic with nothing below it.
    return [f"{_one_line_for(magics)}\n", *(body.splitlines(keepends=True) or ["\n"])]


# IPython leaves such a transformer out when it only asks whether a cell is complete.
tidy_first_line.has_side_effects = True  # type: ignore[attr-defined]


def tidy_source(source: str) -> str:
    """A saved cell, as the notebook would run it."""
    return "".join(tidy_first_line(source.replace("\r\n", "\n").splitlines(keepends=True)))


def _cell_magics(lines: list[str]) -> list[_Magic]:
    found = []
    for place, line in enumerate(lines):
        match = _MAGIC.match(line)
        before = "".join(lines[:place]) if match else ""
        if not match or before.count('"""') % 2 or before.count("'''") % 2:
            continue
        indent, signs, name, arguments = match[1], match[2], match[3].lower(), match[4].strip()
        words = arguments.partition("#")[0].split()
        if signs == "%":  # one sign short, if it names no file and has code below it
            has_code = any(not _NEEDS_NO_PLACE.fullmatch(later) for later in lines[place + 1 :])
            names_no_file = len(words) == 1 if name == "check" else not words or words[0].startswith("--")
            is_remainder = line.lstrip()[1].isspace()  # as in `% check`, carried over from the line above
            if name == "question" or is_remainder or not has_code or not names_no_file:
                continue
        found.append(_Magic(place, indent, name, arguments))
    return found


def _one_line_for(magics: list[_Magic]) -> str:
    checks = list(
        dict.fromkeys(magic.arguments.partition("#")[0].strip() for magic in magics if magic.name == "check")
    )
    if len(checks) > 1:
        raise UserError(
            f"This cell has both `%%check {checks[0]}` and `%%check {checks[1]}`. "
            "Move the second, with its code, to a cell of its own."
        )
    if checks and any(magic.name == "trace" for magic in magics):
        return f"%%check {checks[0]} {STEP}"
    return _written(magics[0])


def _written(magic: _Magic) -> str:
    signs = "%" if magic.name == "question" else "%%"
    return f"{signs}{magic.name} {magic.arguments}".strip()
