"""Text that int() or float() can't read."""

import ast

from loopboard.running.errors.failure import Seen
from loopboard.running.errors.finding import Finding
from loopboard.running.values import describe


def not_a_number(text: Seen, function: str) -> Finding | None:
    """For a call that has raised ValueError."""
    if text.kind is not str:
        return None
    code = None if isinstance(text.node, ast.Constant) else text.code
    if not text.is_known:
        return Finding("not-a-number", function=function, code=code, value=None, fault="")
    if _reads_as(text.value, int if function == "int" else float) or text.reads_as_a_number:
        return None
    words, fault = text.value.split(), ""
    if not words:
        fault = "blank"
    elif len(words) > 1 and all(_reads_as(word, int) for word in words):
        fault = "several"
    elif "." in text.value and _reads_as(text.value, float):
        fault = "decimal"
    return Finding("not-a-number", function=function, code=code, value=describe(text.value), fault=fault)


def _reads_as(text: str, kind: type) -> bool:
    try:
        kind(text)
    except ValueError:
        return False
    return True
