"""The order in which the code goes to the cells of each list."""

from typing import NamedTuple

from loopboard.running.recording.passes import ends_a_value, in_comprehension, passes_round
from loopboard.running.trace import Access, Trace

Cell = tuple[int, int]
Spot = tuple[int, int | None, int]  # grid id, row (None in a flat list), column


class Visit(NamedTuple):
    position: int  # how many steps have run once it has happened
    number: int  # 1 for the first cell visited in its grid
    access: Access


class _Use(NamedTuple):
    spot: Spot
    turn: tuple[int, int]  # the innermost pass, and how many values comprehensions have finished with
    scope: int
    is_write: bool

    def continues(self, last: "_Use | None") -> bool:
        """One function may test the cell, and another write to it."""
        if last is None or (self.spot, self.turn) != (last.spot, last.turn):
            return False
        return self.scope == last.scope or (self.is_write and not last.is_write)


def cell_of(access: Access) -> Cell:
    return access.row or 0, access.col or 0


def spot_of(access: Access) -> Spot:
    return access.grid_id, access.row, access.col or 0


def visits_by_grid(trace: Trace) -> dict[int, list[Visit]]:
    """Staying on a cell within one pass, to test it and then write to it, is one visit."""
    found: dict[int, list[Visit]] = {}
    last: dict[int, _Use] = {}
    counted: set[int] = set()
    values_done, has_read = 0, False
    for position, (step, passes) in enumerate(zip(trace.steps, passes_round(trace.steps), strict=True), 1):
        turn = passes[-1].head if passes else -1, values_done
        seen: set[Spot] = set()
        # A line's step comes after the calls that it makes, but what it read before them was visited first.
        own_reads = [access for access in step.reads if id(access) not in counted]
        counted.update(map(id, step.callers_reads))
        caller, scope = step.scopes[-2:][0].id, step.scopes[-1].id
        for is_write, user, accesses in (
            (False, caller, step.callers_reads),
            (False, scope, own_reads),
            (True, scope, step.writes),
        ):
            for access in (access for access in accesses if not access.by_method):
                use = _Use(spot_of(access), turn, user, is_write)
                if use.spot not in seen and not use.continues(last.get(access.grid_id)):
                    visits = found.setdefault(access.grid_id, [])
                    visits.append(Visit(position, len(visits) + 1, access))
                seen.add(use.spot)
                last[access.grid_id] = use
        has_read = in_comprehension(step) and (has_read or bool(step.reads))
        if has_read and ends_a_value(step):
            values_done, has_read = values_done + 1, False
    return found
