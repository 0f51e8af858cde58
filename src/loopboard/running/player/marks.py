"""What one step did to the cells of a drawn list."""

from collections.abc import Iterator

from loopboard.running.player.lists import MOST_DRAWN
from loopboard.running.recording.visits import Cell, cell_of
from loopboard.running.trace import Access, Step, Trace

Mark = tuple[int, int | None, str]  # a row, a column or None for all of the row, and the kind of mark
_FURTHEST_WRAP = -3


def marks_on(step: Step, grid_id: int, rows: list[int]) -> list[Mark]:
    """`rows` are the ids of the grid's own lists: a write shows in each row that is that list."""
    reads = [access for access in step.reads if access.grid_id == grid_id]
    writes = [access for access in step.writes if access.grid_id == grid_id]
    marks: dict[tuple[int, int | None], str] = {}
    if not reads and not writes and not step.miss:
        marks |= {(access.row or 0, None): "row" for access in step.rows if access.grid_id == grid_id}
    marks |= {cell_of(access): "read" for access in reads}
    for access in step.writes:
        marks |= {(row, access.col): "set" for row, own in enumerate(rows) if own == access.list_id}
    marks |= dict(_wraps(reads + writes))
    found = [(row, col, kind) for (row, col), kind in marks.items() if max(row, col or 0) < MOST_DRAWN]
    if step.miss and step.miss.access.grid_id == grid_id:
        found.append((step.miss.access.row or 0, step.miss.access.col, "miss"))
    return found


def _wraps(accesses: list[Access]) -> Iterator[tuple[Cell, str]]:
    """The index as written, just off the near edge, with the way to where it really went."""
    for access in accesses:
        if _FURTHEST_WRAP <= min(access.written) < 0:
            row, col = (0, *access.written)[-2:]
            yield (row, col), "wrap" + ("-down" if row < 0 else "") + ("-across" if col < 0 else "")


def cell_in_hand(step: Step, grid_id: int) -> tuple[int, int] | None:
    """Where this step leaves the cursor, if it uses a cell of the grid by its index."""
    if step.miss and step.miss.access.grid_id == grid_id:
        return cell_of(step.miss.access)
    used = (a for a in reversed(step.reads + step.writes) if a.grid_id == grid_id and not a.by_method)
    return next(map(cell_of, used), None)


def margins(trace: Trace) -> dict[int, tuple[bool, bool]]:
    """For each grid that wraps, whether it needs room above and to the left, so that it never has to move."""
    found: dict[int, tuple[bool, bool]] = {}
    for step in trace.steps:
        for access in step.reads + step.writes:
            if access.wraps:
                above, left = found.get(access.grid_id, (False, False))
                row, col = (0, *access.written)[-2:]
                found[access.grid_id] = above or row < 0, left or col < 0
    return found
