"""An exception from the learner's code, as a sentence and a line. Never a traceback."""

import re
import traceback
from types import FrameType

from loopboard.running.trace import Miss, Problem

_ADVICE = [
    (r"name '(true|false)' is not defined", "`True` and `False` begin with a capital letter."),
    (r"name '(random|math|time|sys|os)' is not defined", r"Put `import \1` at the top."),
    (r"name '(\w+)' is not defined", r"Nothing is called `\1` yet. Check its spelling and where it is set."),
    (r"invalid literal for int", "That text isn't a whole number."),
    (r"between instances of '(str' and 'int|int' and 'str)'", "Text can't be compared with a number."),
    (r"can only concatenate str|'int' and 'str'", "Text and a number don't mix: use `str()` or `int()`."),
    (r"indices must be integers.*not tuple", "Write `board[row][col]`, with two pairs of brackets."),
    (r"indices must be integers", "An index must be a whole number."),
    (r"'str' object does not support item assignment", "A string can't be changed in place; a list can."),
    (r"'list' object is not callable", "A list takes square brackets, not round ones."),
    (r"'int' object is not iterable", "To count up to a number, loop over `range()` of it."),
    (r"index out of range", "The last index is one less than the length."),
    (r"maximum recursion depth", "A function keeps calling itself, and never reaches a case that stops."),
]


def syntax_problem(error: Exception) -> Problem:
    if not isinstance(error, SyntaxError):  # a null byte, or nesting beyond what Python can parse
        return Problem("syntax", None, f"Python can't read this code: {error}.", "SyntaxError")
    name = type(error).__name__
    what = f"line {error.lineno}" if error.lineno else "this code"
    reason = f"Python can't read {what}. {name}: {_sentence(error.msg)}"
    if isinstance(error, IndentationError):
        reason += " A line that ends in `:` is followed by lines that are pushed in, all by the same amount."
    return Problem("syntax", error.lineno, reason, name)


def learner_frames(error: BaseException, filename: str) -> list[tuple[FrameType, int]]:
    return [step for step in traceback.walk_tb(error.__traceback__) if step[0].f_code.co_filename == filename]


def run_problem(error: BaseException, filename: str, stop: Problem | None, miss: Miss | None) -> Problem:
    if stop:
        return stop
    frames = learner_frames(error, filename)
    line = frames[-1][1] if frames else None
    if isinstance(error, KeyboardInterrupt):
        return Problem("interrupted", line, f"Interrupted{f' on line {line}' if line else ''}.")
    name = type(error).__name__
    heading = f"{name} on line {line}" if line else name
    if miss:
        return Problem("crash", line, f"{heading}: {miss.explain()}", name, miss)
    try:
        detail = str(error)[:200]
    except Exception:  # the learner's own __str__ may be broken too
        detail = ""
    advice = next(
        (found.expand(text) for pattern, text in _ADVICE if (found := re.search(pattern, detail))), ""
    )
    message = f"{heading}: {_sentence(detail)} {advice}" if detail else f"{heading}."
    return Problem("crash", line, message.strip(), name)


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."
