"""Statements in the wrong place: indented, out of order, or not wanted at all."""

import ast
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from loopboard.tutor.edit import Edit, Splice
from loopboard.tutor.outline import LOOPS, Code, Place

_LONGEST_RUN = 3  # statements that move together


def edits(code: Code) -> Iterator[Edit]:
    for home in code.open_places:
        following = home.block[home.position :]
        for count in range(1, min(_LONGEST_RUN, len(following)) + 1):
            run = following[:count]
            if isinstance(run[0], ast.FunctionDef | ast.Import | ast.ImportFrom) or is_remark(run[-1]):
                break
            if count == 1:
                yield from _removals(code, home, run[0])
                yield from _branch_moves(code, home, run[0])
            if count < len(home.block):
                yield from _moves(code, home, run)


def is_remark(statement: ast.stmt) -> bool:
    return (
        isinstance(statement, ast.Pass)
        or isinstance(getattr(statement, "value", 0), ast.Constant)
        and type(statement) is ast.Expr
    )


def _lines(code: Code, first: int, last: Any) -> Splice:
    """Cuts from a line to the end of a statement."""
    return Splice(code.line_start(first), code.line_start(last.end_lineno + 1), "")


def _pasted(code: Code, run: Sequence[ast.stmt], offset: int, indent: str) -> Splice:
    cut, old = _lines(code, run[0].lineno, run[-1]), code.indent(run[0])
    lines = [line.removeprefix(old) for line in code.text[cut.start : cut.end].splitlines(keepends=True)]
    return Splice(offset, offset, textwrap.indent("".join(lines), indent), cut.start)


def _holders(code: Code, place: Place) -> list[Any]:
    return [node for node in [place.owner, *code.around(place.owner)] if node is not code.tree]


def _moves(code: Code, home: Place, run: list[ast.stmt]) -> Iterator[Edit]:
    cut, before = _lines(code, run[0].lineno, run[-1]), _holders(code, home)
    is_simple = not any(hasattr(statement, "body") for statement in run)
    for place in code.near_places:
        after = _holders(code, place)
        stays = place.block is home.block and 0 <= place.position - home.position <= len(run)
        if stays or any(statement in after for statement in run):
            continue
        if code.function_of(place.owner) is not code.function_of(home.owner) and home.owner is not code.tree:
            continue
        passed = code.text[min(place.offset, cut.end) : max(place.offset, cut.start)]
        distance = sum(bool(line.strip()) and line.strip()[0] != "#" for line in passed.split("\n"))
        left = [node for node in before if node not in after]
        entered = [node for node in after if node not in before]
        is_at_an_end = place.position in (0, len(place.block)) or place.block[place.position] in left
        if distance and len(run) > 1 and (not is_simple or (left and entered)):
            continue
        cost = 1.1 if not distance else 1.3 + 0.1 * min(distance, 8) + (0 if is_at_an_end else 0.4)
        cost += 0.3 * (len(run) - 1) + 0.15 * max(0, len(left) + len(entered) - 1)
        if distance and left and entered:
            cost += 0.8
        elif distance and left and not is_at_an_end:
            cost += 0.2
        elif distance and left:
            cost += 0.05
        if not is_simple:
            cost += 0.7 if distance else 0.3
        kind, facts = _kind_of_move(code, left, entered, place, place.offset >= cut.end)
        if not left and not entered and place.block is not home.block:
            kind = "other-branch"
        is_a_reset = code.of(run[0]).endswith((" = 0", " = True", " = False", " = []"))
        if is_a_reset and kind == "into-loop" and not _is_used_in(code, entered[-1], run[0]):
            cost += 0.5
        elif is_a_reset and kind == "into-loop" and place.position == 0:
            cost = min(cost, 1.05 + 0.3 * (len(run) - 1) + 0.15 * (len(entered) - 1))
        facts |= {"end_line": run[-1].end_lineno, "is_a_first_value": is_a_reset}
        pasted = _pasted(code, run, place.offset, place.indent)
        yield code.edit(run[0], kind, cost, cut, pasted, count=len(run), only_indent=not distance, **facts)


def _is_used_in(code: Code, loop: ast.stmt, first_value: ast.stmt) -> bool:
    """A variable that each pass needs afresh is one that the pass looks at, not only builds up."""
    name = code.of(first_value).partition(" =")[0]
    return any(node.id == name and loop in code.around(node) for node in code.uses)


def _kind_of_move(
    code: Code, left: list[Any], entered: list[Any], place: Place, is_later: bool
) -> tuple[str, dict[str, Any]]:
    for kind, nodes in (("out-of", left[::-1]), ("into", entered)):
        for node in sorted(nodes, key=lambda node: not isinstance(node, LOOPS)):
            word = code.of(node).split(maxsplit=1)[0].rstrip(":").partition("(")[0]
            sort = "loop" if isinstance(node, LOOPS) else "block"
            return f"{kind}-{sort}", {"outer_line": node.lineno, "word": word, "is_later": is_later}
    passed = place.block[
        max(0, place.position - 1) if is_later else min(place.position, len(place.block) - 1)
    ]
    return "out-of-order", {"other_line": passed.lineno, "is_later": is_later}


def _removals(code: Code, home: Place, statement: Any) -> Iterator[Edit]:
    cut = _lines(code, statement.lineno, statement)
    if len(home.block) == 1:
        cut = cut._replace(text=f"{home.indent}pass\n")
    match statement:
        case ast.Assign([ast.Name(name)], ast.Constant() | ast.List()) if name in code.inputs:
            yield code.edit(statement, "loses-given", 0.95, cut, name=name)
    kinds: dict[type, str] = {ast.Break: "early-break", ast.Return: "returns-early"}
    size = min(statement.end_lineno - statement.lineno, 4)
    cost = 1.4 if type(statement) in kinds else 1.8 + 0.25 * size
    yield code.edit(statement, kinds.get(type(statement), "unwanted"), cost + (0.3 if cut.text else 0), cut)
    if (
        isinstance(statement, ast.If | ast.For)
        and not statement.orelse
        and code.has_own_lines(statement.body[0])
    ):
        whole = _lines(code, statement.lineno, statement)
        body = _pasted(code, statement.body, whole.start, home.indent)
        yield code.edit(statement, "needless-head", 2.4, body._replace(end=whole.end))


def _branch_moves(code: Code, home: Place, first: Any) -> Iterator[Edit]:
    """An `else` that shouldn't be there, and branches in the wrong order."""
    if not isinstance(first, ast.If | ast.For | ast.While | ast.Try):
        return
    chain: list[Any] = [first]
    while chain[-1].orelse and code.is_elif(chain[-1].orelse[0]):
        chain.append(chain[-1].orelse[0])
    for earlier, later in zip(chain, chain[1:], strict=False):
        yield _exchanged(code, earlier, later)
        yield code.edit(later, "unwanted", 2.3, _lines(code, later.lineno, later.body[-1]))
    if len(chain) > 1:
        start = code.start(chain[1])
        yield code.edit(first, "unwanted", 2.3, Splice(code.start(first), start + len("el"), ""))
    last = chain[-1].orelse
    if not last or not code.has_own_lines(last[0]):
        return
    line = next(n for n in range(last[0].lineno, 0, -1) if code.lines[n - 1].lstrip().startswith("else"))
    cut, facts = _lines(code, line, last[-1]), {"code": code.quoted(last[0]), "else_line": line}
    yield Edit("unwanted-else", 1.4, last[0].lineno, (cut,), facts)
    unwrapped = _pasted(code, last, cut.start, home.indent)._replace(end=cut.end)
    yield Edit("only-in-else", 1.9, last[0].lineno, (unwrapped,), facts)
    for loop in code.around(first):
        if isinstance(loop, LOOPS) and loop.end_lineno:
            facts = {**facts, "outer_line": loop.lineno}
            for kind, place in (("else-too-soon", loop.end_lineno + 1), ("else-resets", loop.lineno)):
                pasted = _pasted(code, last, code.line_start(place), code.indent(loop))
                yield Edit(kind, 1.3, last[0].lineno, (cut, pasted), facts)


def _exchanged(code: Code, earlier: ast.If, later: ast.If) -> Edit:
    spans = [(code.start(node.test), code.end(node.body[-1])) for node in (earlier, later)]
    spans = [
        (code.text.index("if", code.start(n)) + 2, end)
        for n, (_, end) in zip((earlier, later), spans, strict=True)
    ]
    texts = [code.text[start:end] for start, end in spans]
    splices = Splice(*spans[0], texts[1]), Splice(*spans[1], texts[0])
    return code.edit(earlier, "branch-order", 1.6, *splices, other_line=later.lineno)
