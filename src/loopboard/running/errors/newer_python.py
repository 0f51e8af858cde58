"""Code that only a later Python can read. The proof is that it reads here, once put the older way."""

import re
import sys
from collections.abc import Callable
from typing import NamedTuple

from loopboard.running.errors import string_fields
from loopboard.running.errors.source import parse_error
from loopboard.running.instrument import compile_quietly

_TYPE_NAMES = r"\[ *\*{0,2}[A-Za-z_]\w*(?: *: *\w+)?(?: *, *\*{0,2}[A-Za-z_]\w*(?: *: *\w+)?)* *\]"
_TYPE_STATEMENT = rf"^([ \t]*)type +[A-Za-z_]\w* *(?:{_TYPE_NAMES})? *=([^#\n]+)"


class Form(NamedTuple):
    name: str  # its words are under [newer-form] in words.toml
    since: tuple[int, int]
    the_older_way: Callable[[str], str]  # it keeps every line's number


class Need(NamedTuple):
    form: str
    version: str
    is_all: bool  # a Python of that version reads the whole source


def _by(pattern: str, replacement: str) -> Callable[[str], str]:
    return lambda source: re.sub(pattern, replacement, source, flags=re.MULTILINE)


_FORMS = [
    Form("f-string", (3, 12), lambda source: string_fields.emptied(source, "f")),
    Form("type-statement", (3, 12), _by(_TYPE_STATEMENT, r"\1[0 for _ in \2]")),
    Form("type-parameters", (3, 12), _by(rf"^([ \t]*(?:def|class) +\w+) *{_TYPE_NAMES}", r"\1")),
    Form("except-list", (3, 14), _by(r"^([ \t]*except) +([\w.]+(?: *, *[\w.]+)+) *:", r"\1 (\2):")),
    Form("t-string", (3, 14), lambda source: string_fields.emptied(source, "t")),
    Form("lazy-import", (3, 15), _by(r"^lazy +(?=import |from [\w.]+ import [\w(])", "")),
    Form("star-comprehension", (3, 15), _by(r"([\[{]) *\*(?=[\w\[\]]+ +for )", r"\1")),
]


def need_of(source: str) -> Need | None:
    """If the first thing that this Python can't read is a later Python's syntax."""
    source = re.sub(r"\r\n?", "\n", source)
    forms = [form for form in _FORMS if form.since > sys.version_info[:2]]
    used: list[Form] = []
    error = parse_error(source)
    while error and (form := next((form for form in forms if _gets_past(error, form, source)), None)):
        used.append(form)
        source = form.the_older_way(source)
        error = parse_error(source)
    if not used:
        return None
    named = used[0] if error else max(used, key=lambda form: form.since)
    return Need(named.name, "{}.{}".format(*named.since), is_all=_compiles(source))


def _compiles(source: str) -> bool:
    try:
        compile_quietly(source)
    except SyntaxError:
        return False
    return True


def _gets_past(error: SyntaxError, form: Form, source: str) -> bool:
    older = form.the_older_way(source)
    if older == source:
        return False
    next_error = parse_error(older)
    return next_error is None or (next_error.lineno or 0) > (error.lineno or 0)
