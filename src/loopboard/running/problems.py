"""An exception from the learner's code, as a Problem. Never a traceback."""

import re
import traceback
from types import FrameType

from loopboard.running.trace import Miss, Problem

# Python's own message, and the advice in words.toml that it calls for.
_ADVICE = [
    (r"name '(true|false)' is not defined", "capital-letter"),
    (r"name '(random|math|time|sys|os)' is not defined", "missing-import"),
    (r"name '\w+' is not defined", "unknown-name"),
    (r"invalid literal for int", "not-a-number"),
    (r"between instances of '(str' and 'int|int' and 'str)'", "text-compared"),
    (r"can only concatenate str|'int' and 'str'", "text-added"),
    (r"indices must be integers.*not tuple", "one-pair-of-brackets"),
    (r"indices must be integers", "index-not-whole"),
    (r"'str' object does not support item assignment", "text-changed"),
    (r"'list' object is not callable", "list-called"),
    (r"'int' object is not iterable", "loop-over-number"),
    (r"index out of range", "index-too-large"),
    (r"maximum recursion depth", "endless-calls"),
]


def syntax_problem(error: Exception) -> Problem:
    if not isinstance(error, SyntaxError):  # a null byte, or nesting beyond what Python can parse
        return Problem("syntax", None, "unreadable", {"detail": str(error)}, "SyntaxError")
    facts = {"detail": error.msg, "advice": "indentation" if isinstance(error, IndentationError) else ""}
    return Problem("syntax", error.lineno, "syntax", facts, type(error).__name__)


def learner_frames(error: BaseException, filename: str) -> list[tuple[FrameType, int]]:
    return [step for step in traceback.walk_tb(error.__traceback__) if step[0].f_code.co_filename == filename]


def run_problem(error: BaseException, filename: str, miss: Miss | None) -> Problem:
    frames = learner_frames(error, filename)
    line = frames[-1][1] if frames else None
    if isinstance(error, KeyboardInterrupt):
        return Problem("interrupted", line, "interrupted")
    exception = type(error).__name__
    if miss:
        return Problem("crash", line, "off-the-list", miss.facts(), exception, miss)
    try:
        detail = str(error)[:200]
    except Exception:  # the learner's own __str__ may be broken too
        detail = ""
    advice = next((name for pattern, name in _ADVICE if re.search(pattern, detail)), "")
    name = error.name if isinstance(error, NameError) else None
    return Problem("crash", line, "crash", {"detail": detail, "advice": advice, "name": name}, exception)
