"""An exception from the learner's code, as a Problem. Never a traceback."""

import re
import traceback
from collections import Counter
from types import FrameType
from typing import Any

from loopboard.running.errors import crashes, syntax
from loopboard.running.errors.finding import Finding
from loopboard.running.trace import Miss, Problem

# Python's complaint about a call of one of these would name it, where the learner wrote another name.
_STAND_INS = ("Terminal.", "PlainCells.", "ListWatcher.", "_skip_sleep(", "'Terminal'", "'_Indexed'")


def syntax_problem(error: Exception, source: str) -> Problem:
    if not isinstance(error, SyntaxError):  # a null byte, or nesting beyond what Python can parse
        return Problem("syntax", None, "unreadable", {"detail": str(error)}, "SyntaxError")
    finding = syntax.explain(error, source)
    # Python's own guess at a cure is often wrong, and would contradict ours.
    detail = re.split(r"[.;] (?:Maybe|Perhaps|Did) you", error.msg)[0] if finding else error.msg
    facts = {"detail": detail} | _facts(finding)
    return Problem("syntax", error.lineno, "syntax", facts, type(error).__name__)


def learner_frames(error: BaseException, filename: str) -> list[tuple[FrameType, int]]:
    return [step for step in traceback.walk_tb(error.__traceback__) if step[0].f_code.co_filename == filename]


def run_problem(
    error: BaseException, filename: str, source: str, miss: Miss | None = None, typed: str | None = None
) -> Problem:
    """`typed` is the last line that was typed."""
    frames = learner_frames(error, filename)
    line = frames[-1][1] if frames else None
    if isinstance(error, KeyboardInterrupt):
        return Problem("interrupted", line, "interrupted")
    if isinstance(error, RecursionError) and frames:  # where the room happened to run out means nothing
        line = Counter(line for _, line in frames).most_common(1)[0][0]
    name = error.name if isinstance(error, NameError) else None
    if isinstance(error, UnboundLocalError):
        name = crashes.unbound_name(error, filename, source)
    facts = {"detail": _detail(error), "name": name if isinstance(name, str) else None}
    facts |= _facts(crashes.explain(error, filename, source, typed))
    if miss:
        return Problem("crash", line, "off-the-list", facts | miss.facts(), type(error).__name__, miss)
    return Problem("crash", line, "crash", facts, type(error).__name__)


def names_a_stand_in(error: BaseException) -> bool:
    if type(error) not in (TypeError, AttributeError) or not error.args:
        return False
    return type(error.args[0]) is str and any(name in error.args[0] for name in _STAND_INS)


def _detail(error: BaseException) -> str:
    if type(error) is RecursionError:
        return "maximum recursion depth exceeded"
    try:
        return "" if names_a_stand_in(error) else str(error)[:200]
    except Exception:  # the learner's own __str__ may be broken too
        return ""


def _facts(finding: Finding | None) -> dict[str, Any]:
    if finding is None:
        return {"advice": "", "about": {}, "text_for_number": False}
    return {"advice": finding.id, "about": finding.about, "text_for_number": finding.text_for_number}
