"""Why Python can't read some code. Of Python's own error, only the class and the line are used."""

import itertools
import re
import sys

from loopboard.running.errors import blocks, newer_python, pairs
from loopboard.running.errors.finding import Finding, phrase
from loopboard.running.errors.slips import Edit, slips_in
from loopboard.running.errors.source import Source, parse_error
from loopboard.running.errors.tokens import Statement, statements_in

_MOST_SLIPS = 6


def explain(error: SyntaxError, source: str) -> Finding | None:
    """It never raises."""
    try:
        return _explain(error, re.sub(r"\r\n?", "\n", source))
    except Exception:  # a fault of ours mustn't take the place of the learner's error
        return None


def _explain(error: SyntaxError, source: str) -> Finding | None:
    # IPython compiles with settings of its own, under which some errors have another class.
    fault = parse_error(source)
    line = (fault or error).lineno
    if not line:
        return None
    if fault is None:
        return blocks.jump_to_nowhere(Source(source), line)
    if need := newer_python.need_of(source):
        here = "{}.{}".format(*sys.version_info)
        return Finding("newer-python", form=phrase(f"newer-form.{need.form}"), since=need.version, here=here)
    statements = statements_in(source)
    if isinstance(fault, IndentationError):
        return blocks.indentation(statements, line) or blocks.out_of_order(statements, line)
    statement = next((s for s in statements if s.line <= line <= s.last_line), None)
    if statement and statement.first == "//":  # whatever follows was meant as a comment
        return Finding("comment-sign")
    if statement and line == error.lineno and source.startswith("%%", statement.tokens[0].start):
        return Finding("magic-out-of-place")
    if finding := pairs.explain(
        [token for s in statements if s.last_line >= line for token in s.tokens], line
    ):
        return finding
    return (statement and _mendable(source, statement)) or blocks.out_of_order(statements, line)


def _mendable(source: str, statement: Statement) -> Finding | None:
    """The slip whose mend lets Python read this statement, alone or with one other."""
    if _reads_to_the_end_of(source, statement):
        return None
    slips = slips_in(statement)[:_MOST_SLIPS]
    for count in (1, 2):
        for chosen in itertools.combinations(slips, count):
            mended = _edited(source, [edit for slip in chosen for edit in slip.edits])
            if mended and _reads_to_the_end_of(mended, statement):
                return chosen[0].finding
    return None


def _edited(source: str, edits: list[Edit]) -> str | None:
    """None if two edits overlap."""
    untouched = len(source)
    for start, end, text in sorted(edits, reverse=True):
        if end > untouched:
            return None
        lines_lost = source.count("\n", start, end)
        source, untouched = source[:start] + text + "\\\n" * lines_lost + source[end:], start
    return source


def _reads_to_the_end_of(source: str, statement: Statement) -> bool:
    """What follows is cut off, since a fault there could hide one here."""
    head = "\n".join(source.split("\n")[: statement.last_line])
    if statements_in(head)[-1].opens_block:
        head += f"\n{statement.indent} pass"
    error = parse_error(head + "\n")
    if error is None:
        return True
    # The cut may have left a `try` without its `except`.
    whole = parse_error(source)
    is_further_down = whole is None or (whole.lineno or 0) > statement.last_line
    return is_further_down and any(above.first == "try" for above in statements_in(head))
