"""A recording as a flat list: each line that ran, and each cell of a board that it touched."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from loopboard.running.trace import Access, Step


class Action(NamedTuple):
    line: int
    kind: str  # "read", "write", or the kind of statement
    cell: tuple[int, int] | None = None  # where it really went; a flat list has only row 0
    wraps: bool = False
    as_written: str = ""  # such as board[-1][2]


def touching(line: int, kind: str, access: Access) -> Action:
    return Action(line, kind, (access.row or 0, access.col or 0), access.wraps, access.as_written())


def actions_in(steps: Iterable[Step]) -> list[Action]:
    """An index that is off the board counts as a read."""
    actions = []
    for step in steps:
        actions.append(Action(step.line, step.site.kind if step.site else ""))
        reads = [*step.reads, step.miss.access] if step.miss else step.reads
        for kind, accesses in (("read", reads), ("write", step.writes)):
            for access in accesses:
                if access.row is not None and access.col is not None:
                    actions.append(touching(step.line, kind, access))
    return actions


def first_line(actions: Sequence[Action], *kinds: str) -> int | None:
    return next((action.line for action in actions if action.kind in kinds), None)


def last_line(actions: Sequence[Action], *kinds: str) -> int | None:
    return first_line(actions[::-1], *kinds)
