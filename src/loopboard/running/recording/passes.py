"""Which pass of which loop each step belongs to, across calls too."""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from loopboard.running.trace import Site, Step


class Pass(NamedTuple):
    head: int  # the index of the step that began it
    number: int


Passes = tuple[Pass, ...]  # outermost first


def in_comprehension(step: Step) -> bool:
    return step.site is not None and step.site.kind in ("item", "filter")


def ends_a_value(step: Step) -> bool:
    """Whether a comprehension is now done with one of its values."""
    kind = step.site.kind if step.site else ""
    return kind == "item" or (kind == "filter" and step.outcome in ("False", "None", "0", '""', "[]"))


def passes_round(steps: Sequence[Step]) -> list[Passes]:
    own, finishers = _in_own_function(steps), _finishers(steps)
    outside: dict[int, Passes] = {}  # by scope: the passes round its call
    latest: dict[int, Passes] = {}  # by scope: where its last line left it
    found = []

    def running(scope: int, finisher: int | None) -> Passes:
        return latest.get(scope, ()) if finisher is None else own[finisher]

    for index, (step, (in_caller, in_scope)) in enumerate(zip(steps, finishers, strict=True)):
        scope = step.scopes[-1].id
        if scope not in outside and len(step.scopes) > 1:
            caller = step.scopes[-2].id
            outside[scope] = outside.get(caller, ()) + running(caller, in_caller)
        if in_comprehension(step) or step.site is None:
            inside = running(scope, in_scope)
        else:
            inside = own[index]
            latest[scope] = inside[:-1] if isinstance(step.site.node, ast.Break) else inside
        found.append(outside.get(scope, ()) + inside)
    return found


def _in_own_function(steps: Sequence[Step]) -> list[Passes]:
    current: dict[tuple[int, Site], Pass] = {}
    found = []
    for index, step in enumerate(steps):
        scope, loops = step.scopes[-1].id, step.site.loops if step.site else ()
        if loops and step.site is loops[-1]:
            if isinstance(step.outcome, int) and step.outcome:
                current[scope, step.site] = Pass(index, step.outcome)
            else:
                loops = loops[:-1]
        found.append(tuple(current[scope, loop] for loop in loops if (scope, loop) in current))
    return found


def _finishers(steps: Sequence[Step]) -> list[tuple[int | None, int | None]]:
    """For each step, the step that ends the line now running in its caller, and in its own function.

    A line is recorded after its calls and comprehensions. One that fails is never recorded.
    """
    upcoming: dict[int, int | None] = {}
    found = []
    for index in reversed(range(len(steps))):
        step = steps[index]
        scope = step.scopes[-1].id
        in_caller = upcoming.get(step.scopes[-2].id) if len(step.scopes) > 1 else None
        found.append((in_caller, upcoming.get(scope)))
        if not in_comprehension(step):
            upcoming[scope] = index if step.site and step.site.kind != "except" else None
    return found[::-1]
