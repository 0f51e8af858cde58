"""Lines that are pushed in wrongly, or that stand where they don't belong."""

import ast

from loopboard.running.errors.finding import Finding
from loopboard.running.errors.source import FUNCTIONS, LOOPS, Source, parts
from loopboard.running.errors.tokens import Statement

# What each of these must come straight after.
_FOLLOWS = {
    "elif": ("if", "elif"),
    "else": ("if", "elif", "for", "while", "except", "async"),
    "except": ("try", "except"),
    "finally": ("try", "except", "else"),
}


def indentation(statements: list[Statement], line: int) -> Finding | None:
    """For an IndentationError on this line."""
    levels: list[Statement] = []  # the first line of each block that is open
    above = None
    for statement in statements:
        if statement.last_line >= line:
            finding = _misplaced(statement, above, levels)
            if finding or statement is not statements[-1]:
                return finding
        levels = [level for level in levels if level.width <= statement.width]
        if not levels or statement.width > levels[-1].width:
            levels.append(statement)
        above = statement
    if above and above.opens_block:
        return Finding("empty-block", line=above.last_line)
    return None


def _misplaced(statement: Statement, above: Statement | None, levels: list[Statement]) -> Finding | None:
    line, width = statement.line, statement.width
    if above is None:
        return Finding("first-line-pushed-in", line=line) if width else None
    for other in reversed(levels):
        if not statement.indent.startswith(other.indent) and not other.indent.startswith(statement.indent):
            tabs, spaces = (line, other.line)
            if statement.indent.count("\t") < other.indent.count("\t"):
                tabs, spaces = spaces, tabs
            return Finding("tabs-and-spaces", tabs=tabs, spaces=spaces)
    if above.opens_block:
        if width > above.width:
            return None
        if width < above.width or statement.first in _FOLLOWS:
            return Finding("empty-block", line=above.last_line)
        return Finding("needs-pushing-in", line=line, above=above.line, colon=above.last_line)
    if width > above.width:
        return Finding("pushed-in-too-far", line=line, above=above.line)
    if all(width != level.width for level in levels):
        outer = [level for level in levels if level.width < width][-1]
        inner = next(level for level in levels if level.width > width)
        return Finding("between-levels", line=line, outer=outer.line, inner=inner.line)
    return None


def out_of_order(statements: list[Statement], line: int) -> Finding | None:
    """An `else` with no `if`, or a `try` with no `except`."""
    for position, statement in enumerate(statements):
        if statement.line > line:
            break
        if statement.first == "try" and statement.tokens[1:2] and statement.tokens[1].text == ":":
            after = next((s for s in statements[position + 1 :] if s.width <= statement.width), None)
            ends_here = after.line == line if after else statements[-1].last_line <= line
            is_paired = after and after.width == statement.width and after.first.lower() in _FOLLOWS
            if ends_here and not is_paired:
                return Finding("try-alone", line=statement.line)
        if statement.line == line and statement.first in _FOLLOWS:
            before = next((s for s in statements[:position][::-1] if s.width <= statement.width), None)
            word = statement.first
            if before and before.width == statement.width and before.first in _FOLLOWS[word]:
                return None
            if before and before.width == statement.width and before.first == "else":
                return Finding("after-else", word=word, line=before.line)
            return Finding("no-partner", word=word, partner=_FOLLOWS[word][0])
    return None


def jump_to_nowhere(source: Source, line: int) -> Finding | None:
    for node in parts(source.tree):
        if isinstance(node, ast.Return) and node.lineno == line:
            if not any(isinstance(outer, FUNCTIONS) for outer in source.around(node)):
                return Finding("return-outside")
        if isinstance(node, ast.Break | ast.Continue) and node.lineno == line:
            inside = [node, *source.within_scope(node)]
            loops = [outer for outer in inside if isinstance(outer, LOOPS | ast.AsyncFor)]
            if not any(part in loop.body for loop in loops for part in inside):
                return Finding("break-outside", word=type(node).__name__.lower())
    return None
