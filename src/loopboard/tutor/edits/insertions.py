"""Missing statements that need no solution to guess: a first value, a reset, a step, a `return`."""

import ast
import textwrap
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from loopboard.tutor.edit import Edit, Splice
from loopboard.tutor.outline import FLAG, LIST, LOOPS, PLAIN, Code, Place, names_in

_FIRST_VALUES = {PLAIN: ["0"], FLAG: ["False", "True"], LIST: ["[]"]}
_LEAVING = ast.Return | ast.Break | ast.Continue


def edits(code: Code) -> Iterator[Edit]:
    for place in filter(is_reachable, code.open_places):
        yield from _first_values(code, place)
        yield from _repeats(code, place)
        yield from _like_other_branches(code, place)
        if place.position == len(place.block):
            yield from _endings(code, place)
    for node in code.open_nodes:
        if isinstance(node, ast.If) and not node.orelse:
            yield from _missing_else(code, node)
            yield from _missing_restart(code, node)
        if isinstance(node, ast.FunctionDef):
            yield from _empty_cases(code, node)
            yield from _missing_sizes(code, node)
    for name in code.free:
        if name in ("random", "math", "copy"):
            yield inserted(code, code.places[0], f"import {name}", "missing-import", 0.9, name=name)


def is_reachable(place: Place) -> bool:
    return not any(isinstance(statement, _LEAVING) for statement in place.block[: place.position])


def inserted(code: Code, place: Place, text: str, kind: str, cost: float, **facts: Any) -> Edit:
    """It is told at the statement that it comes before, or else the one that it comes after."""
    is_last = place.position == len(place.block)
    beside = place.block[-1] if is_last else place.block[place.position]
    is_block = is_last and hasattr(beside, "body")
    splice = Splice(place.offset, place.offset, textwrap.indent(text + "\n", place.indent))
    loop = next((n for n in [place.owner, *code.around(place.owner)] if isinstance(n, LOOPS)), None)
    where = {"is_after": is_last, "is_block": is_block, "loop_line": loop and loop.lineno}
    if code.of(beside) == "...":
        return code.edit(beside, "dots", cost - 0.3, splice, **where)
    return code.edit(beside, kind, cost, splice, **where, **facts)


@lru_cache(maxsize=512)
def _set_in(statement: ast.stmt) -> list[str]:
    """The variables that it sets or adds to."""
    found = []
    for node in ast.walk(statement):
        match node:
            case ast.Assign([ast.Name(name)]) | ast.AugAssign(ast.Name(name)):
                found.append(name)
            case ast.Attribute(ast.Name(name), "append"):
                found.append(name)
    return list(dict.fromkeys(found))


def _first_values(code: Code, place: Place) -> Iterator[Edit]:
    for statement in place.block[place.position :][:1]:
        for name in _set_in(statement) if hasattr(statement, "body") else ():
            if any(type(s) is ast.Assign and name in _set_in(s) for s in place.block[: place.position][-1:]):
                continue  # it has only just been set, so it holds no old value
            is_first = name not in {
                n
                for other in code.nodes
                if isinstance(other, ast.Assign) and other.lineno < statement.lineno
                for n in _set_in(other)
            }
            for value in _FIRST_VALUES[code.sort_of(name)]:
                kind = "no-first-value" if is_first else "no-reset"
                yield inserted(code, place, f"{name} = {value}", kind, 1.5 if is_first else 2.0, name=name)


def _repeats(code: Code, place: Place) -> Iterator[Edit]:
    """Lines that the learner wrote earlier, and needs again: before a second loop, or to ask again."""
    following = place.block[place.position :][:1]
    loop = next((n for n in [place.owner, *code.around(place.owner)] if isinstance(n, ast.While)), None)
    for home in code.near_places if (isinstance(following[0], LOOPS) if following else loop) else ():
        for count in (1, 2):
            run = home.block[home.position :][:count]
            if len(run) < count or home.offset >= place.offset or not all(type(s) is ast.Assign for s in run):
                continue
            names = [name for statement in run for name in _set_in(statement)]
            text = "\n".join(map(code.of, run))
            if following and isinstance(following[0], LOOPS) and set(names) & set(_set_in(following[0])):
                yield inserted(code, place, text, "no-reset", 1.4 + 0.2 * count, name=names[0])
            elif loop and not following and set(names) & set(names_in(loop.test)):
                facts = {"name": names[0], "is_roundabout": any(names[0] in _set_in(s) for s in place.block)}
                yield inserted(code, place, text, "never-updated", 1.3 + 0.2 * count, **facts)


def _like_other_branches(code: Code, place: Place) -> Iterator[Edit]:
    """A line that another branch of the same decision has, for a variable that this branch doesn't set."""
    first = place.owner
    if not isinstance(first, ast.If) or place.position < len(place.block):
        return
    while code.is_elif(first):
        first = code.parent[first]
    own = {name for statement in place.block for name in _set_in(statement)}
    for other in ast.walk(first):
        if isinstance(other, ast.Assign) and (names := _set_in(other)) and names[0] not in own:
            yield inserted(code, place, code.of(other), "not-in-this-branch", 1.9, name=names[0])


def _endings(code: Code, place: Place) -> Iterator[Edit]:
    owner, holders = place.owner, [place.owner, *code.around(place.owner)]
    if isinstance(owner, ast.While):
        for name in dict.fromkeys([*names_in(owner.test), *names_in(owner)]):
            if name in code.variables and code.sort_of(name) == PLAIN and name not in _set_in(owner):
                for step in ("+= 1", "-= 1"):
                    yield inserted(code, place, f"{name} {step}", "never-updated", 1.5, name=name)
    if any(isinstance(holder, LOOPS) for holder in holders):
        if isinstance(owner, LOOPS) and "print" in code.text:
            yield inserted(code, place, "print()", "line-not-ended", 1.7)
        if not isinstance(owner, ast.For):
            yield inserted(code, place, "break", "goes-on-looping", 1.7)
            yield inserted(code, place, "continue", "goes-on-in-pass", 2.2)
            for name in (name for name in code.stored if code.sort_of(name) == FLAG):
                for value in _FIRST_VALUES[FLAG]:
                    yield inserted(code, place, f"{name} = {value}", "not-set", 2.3, name=name)
    if isinstance(owner, ast.FunctionDef):
        sizes = [f"len({name})" for name in code.lists]
        for value in [*reversed(code.stored), *sizes, "True", "False", "0", "-1"]:
            yield inserted(code, place, f"return {value}", "no-return", 1.4, function=owner.name)


def _missing_else(code: Code, node: ast.If) -> Iterator[Edit]:
    end, indent = code.line_start(node.end_lineno + 1), code.indent(node)  # type: ignore[operator]
    match node.body[-1]:
        case ast.Assign([target], ast.Constant(value)):
            others = [str(not value)] if type(value) is bool else [f'"{text}"' for text in code.texts]
            lines = [f"{code.of(target)} = {other}" for other in others]
        case ast.Return(ast.Constant(bool() as value)):
            lines = [f"return {not value}"]
        case _:
            lines = []
    for line in lines:
        text = f"{indent}else:\n{indent}{code.indent_step}{line}\n"
        yield code.edit(node, "no-else", 1.45, Splice(end, end, text))


def _missing_restart(code: Code, node: ast.If) -> Iterator[Edit]:
    """A count of things in a row."""
    end, indent = code.line_start(node.end_lineno + 1), code.indent(node)  # type: ignore[operator]
    for name in _set_in(node) if any(isinstance(outer, LOOPS) for outer in code.around(node)) else ():
        if code.sort_of(name) == PLAIN:
            text = f"{indent}else:\n{indent}{code.indent_step}{name} = 0\n"
            yield code.edit(node, "no-restart", 1.9, Splice(end, end, text), name=name)


def _top_of(code: Code, function: ast.FunctionDef) -> Place | None:
    position = 1 if ast.get_docstring(function) else 0
    return next((p for p in code.places if p.owner is function and p.position == position), None)


def _missing_sizes(code: Code, function: ast.FunctionDef) -> Iterator[Edit]:
    """A name such as `n`, which came with code from elsewhere."""
    parameters = [argument.arg for argument in function.args.args]
    own = [n.id for n in ast.walk(function) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    place = _top_of(code, function)
    for name in names_in(function):
        if place and name in [*code.stored, *code.free] and name not in parameters + own:
            for items in (parameter for parameter in parameters if parameter in code.lists):
                yield inserted(code, place, f"{name} = len({items})", "no-value-here", 1.2, name=name)


def _empty_cases(code: Code, function: ast.FunctionDef) -> Iterator[Edit]:
    place = _top_of(code, function)
    for name in (argument.arg for argument in function.args.args):
        for value in ("0", "[]", "False", "True") if place and name in code.lists else ():
            assert place
            text = f"if len({name}) == 0:\n{code.indent_step}return {value}"
            yield inserted(code, place, text, "no-empty-case", 2.1, items=name)
