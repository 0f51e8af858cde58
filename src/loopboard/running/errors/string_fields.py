"""Reads an f-string as Python 3.12 does, where a field may hold any expression: quotes and all."""

import re

from loopboard.running.errors.source import parse_error

_COMMENT_OR_STRING = re.compile(r"""#.*|(?:(?<!\w)([A-Za-z]{1,2}))?('''|\"""|['"])""")


class _Unreadable(Exception):
    pass


def emptied(source: str, letter: str) -> str:
    """With a blank string in place of each sound string of that prefix which this Python can't read."""
    parts, done, at = [], 0, 0
    while opening := _COMMENT_OR_STRING.search(source, at):
        try:
            at = _end_of(opening, source)
        except _Unreadable:
            break
        text = source[opening.start() : at]
        if (opening[1] or "").lower() in (letter, f"r{letter}", f"{letter}r") and parse_error(text):
            parts += [source[done : opening.start()], '"' + "\\\n" * text.count("\n") + ' "']
            done = at
    return "".join(parts) + source[done:]


def _end_of(opening: re.Match[str], source: str) -> int:
    prefix, quote, at = (opening[1] or "").lower(), opening[2], opening.end()
    if not quote:  # a comment
        return at
    has_fields = prefix in ("f", "fr", "rf", "t", "tr", "rt")
    while not source.startswith(quote, at):
        pair = source[at : at + 2]
        if not pair or (pair[0] == "\n" and len(quote) == 1):
            raise _Unreadable
        if has_fields and pair in ("{{", "}}"):
            at += 2
        elif has_fields and pair[0] == "}":
            raise _Unreadable
        elif has_fields and pair[0] == "{":
            at = _end_of_field(source, at + 1, quote)
        else:
            at += 2 if pair[0] == "\\" and pair[1:] not in "{}" else 1
    return at + len(quote)


def _end_of_field(source: str, at: int, quote: str) -> int:
    at = _end_of_expression(source, at)
    if re.match(r"![rsa][:}]", source[at : at + 3]):
        at += 2
    if source.startswith(":", at):  # the format, which may have fields of its own
        while source[at : at + 1] not in "}\n" and not source.startswith(quote, at):
            at = _end_of_field(source, at + 1, quote) if source[at] == "{" else at + 1
    if not source.startswith("}", at):
        raise _Unreadable
    return at + 1


def _end_of_expression(source: str, at: int) -> int:
    expression, depth = "", 0
    while depth or not re.match(r"[:}]|![^=]", source[at : at + 2]):
        if at >= len(source):
            raise _Unreadable
        if opening := _COMMENT_OR_STRING.match(source, at):
            if (opening[1] or "r").lower() not in ("r", "f", "fr", "rf"):
                raise _Unreadable
            expression += ' "" ' if opening[2] else ""
            at = _end_of(opening, source)
        else:
            if source[at] in "([{":
                depth += 1
            elif source[at] in ")]}":
                depth -= 1
            if depth < 0:
                raise _Unreadable
            expression, at = expression + source[at], at + 1
    expression = expression.strip().removesuffix("=")
    if not expression or parse_error(f"({expression})"):
        raise _Unreadable
    return at
