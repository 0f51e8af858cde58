"""The variables and lists as they were after any step of a trace."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from loopboard.running.recording.visits import Cell, Visit, cell_of, visits_by_grid
from loopboard.running.trace import Access, Change, ListChange, Scope, Site, Step, Trace, Value

_MOST_ITEMS = 12


class Replay:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.position = 0  # the number of steps that have run
        self.lists: defaultdict[int, list[Value]] = defaultdict(list)
        self._scopes: defaultdict[int, dict[str, Value]] = defaultdict(dict)
        self._next_passes: dict[object, range] = {}  # by loop: the positions that lead to one answer
        self._apply(trace.start, forward=True)

    @cached_property
    def visits(self) -> dict[int, list[Visit]]:
        return visits_by_grid(self.trace)

    @cached_property
    def visits_by_cell(self) -> dict[int, dict[Cell, list[Visit]]]:
        """For each grid. A flat list is row 0."""
        found: dict[int, dict[Cell, list[Visit]]] = {}
        for grid_id, visits in self.visits.items():
            cells = found[grid_id] = {}
            for visit in visits:
                cells.setdefault(cell_of(visit.access), []).append(visit)
        return found

    @property
    def step(self) -> Step | None:
        return self.trace.steps[self.position - 1] if self.position else None

    def seek(self, position: int) -> None:
        steps = self.trace.steps
        while self.position < min(position, len(steps)):
            self._apply(steps[self.position].changes, forward=True)
            self.position += 1
        while self.position > max(position, 0):
            self.position -= 1
            self._apply(reversed(steps[self.position].changes), forward=False)

    def _apply(self, changes: Iterable[Change], forward: bool) -> None:
        for change in changes:
            if isinstance(change, ListChange):
                old, new = (change.old, change.new) if forward else (change.new, change.old)
                self.lists[change.list_id][change.start : change.start + len(old)] = new
            elif (value := change.new if forward else change.old) is None:
                del self._scopes[change.scope][change.name]
            else:
                self._scopes[change.scope][change.name] = value

    def scopes(self) -> list[tuple[str, dict[str, Value]]]:
        """Each running function's name and variables, after the cell's own, whose name is empty."""
        if self.step is None:
            return [("", self._scopes[0])]
        *outer, (name, innermost) = [(scope.function, self._scopes[scope.id]) for scope in self.step.scopes]
        return [*outer, (name, innermost | dict(self.step.extras))]

    def visible(self) -> dict[str, Value]:
        scopes = self.scopes()
        if len(scopes) == 1:
            return dict(scopes[0][1])
        outer = {name: value for name, value in scopes[0][1].items() if not self.scope_of(name)}
        return outer | scopes[-1][1]

    def scope_of(self, name: str) -> int:
        """A function's own variable hides the cell's, even before it has a value."""
        scope = self.step.scopes[-1].id if self.step else 0
        return scope if name in self.trace.local_names.get(scope, ()) or name in self._scopes[scope] else 0

    def is_grid(self, value: Value) -> bool:
        items = self.lists[value] if isinstance(value, int) else []
        return bool(items) and all(isinstance(item, int) for item in items)

    def rows_of(self, list_id: int) -> list[int]:
        """The ids of a grid's rows. A flat list is its own only row."""
        return [int(row) for row in self.lists[list_id]] if self.is_grid(list_id) else [list_id]

    def drawn(self) -> dict[int, list[str]]:
        """The lists to draw, each with its names. A row of a grid is drawn in that grid alone."""
        names: dict[int, list[str]] = {}
        for _, variables in self.scopes():
            for name, value in variables.items():
                if isinstance(value, int) and name not in names.setdefault(value, []):
                    names[value].append(name)
        rows = {row for key in names if self.is_grid(key) for row in self.rows_of(key) if row != key}
        return {key: called for key, called in names.items() if key not in rows}

    def count_so_far(self, visits: list[Visit]) -> int:
        return bisect_right(visits, self.position, key=lambda visit: visit.position)

    def text(self, value: Value, depth: int = 2) -> str:
        if isinstance(value, str):
            return value
        if depth == 0:
            return "[…]"
        items = self.lists[value]
        shown = [self.text(item, depth - 1) for item in items[:_MOST_ITEMS]]
        if len(items) > _MOST_ITEMS:
            shown.append("…")
        return f"[{', '.join(shown)}]"

    def name_of(self, access: Access) -> str | None:
        """What its grid is called here: in a function, the outer name may mean something else."""
        variables = self.visible()
        return next(
            (name for name in (access.grid, *variables) if variables.get(name) == access.grid_id), None
        )

    def cell(self, access: Access) -> tuple[str, str] | None:
        """The cell as written and what it holds, if those indexes still lead to it."""
        value: Value = access.grid_id
        real = (access.col,) if access.row is None else (access.row, access.col)
        for written, index in zip(access.written, real, strict=True):
            items = self.lists[value] if isinstance(value, int) else []
            if index is None or index >= len(items) or written not in (index, index - len(items)):
                return None
            holder, value = value, items[index]
        grid = self.name_of(access)
        if grid is None or holder != access.list_id:
            return None
        return access._replace(grid=grid).as_written(), self.text(value)

    def next_pass(self) -> int:
        """The position at which the loop round this step next goes round, or ends."""
        step = self.step
        loops = step.site.loops if step and step.site else ()
        if step and loops and step.site is loops[-1] and not step.outcome:  # that loop has just finished
            loops = loops[:-1]
        within = (loops[-1], step.scopes) if step and loops else None
        if self.position not in self._next_passes.get(within, ()):
            self._next_passes[within] = range(self.position, self._search_next_pass(within))
        return self._next_passes[within].stop

    def _search_next_pass(self, within: tuple[Site, tuple[Scope, ...]] | None) -> int:
        steps = self.trace.steps
        for position in range(self.position + 1, len(steps) + 1):
            later = steps[position - 1]
            if later.site is None:
                break
            if within is None:
                if later.site.kind in ("for", "while"):
                    return position
                continue
            loop, scopes = within
            if len(later.scopes) < len(scopes):
                return position
            if later.scopes == scopes and (later.site is loop or loop not in later.site.loops):
                return position
        return len(steps)
