"""Notes which cells the code reads and writes. The learner's lists stay plain lists throughout."""

import operator
import sys
from collections.abc import Callable, Iterable, Iterator
from types import BuiltinFunctionType
from typing import Any

from loopboard.running.recording.memory import Memory
from loopboard.running.trace import Access, Miss, Site
from loopboard.running.values import peek_number

# Built-ins that only walk their argument, so can be handed a watched walk instead.
_WALKERS = {id(f) for f in (all, any, enumerate, list, max, min, set, sorted, sum, tuple)}
_MULTI_WALKERS = {id(zip): 0, id(map): 1, id(filter): 1}  # the first argument that is walked
_ACCESS_WORK = 25

# A list's grid name, its row in that grid (None for the grid itself), that row as written, and the two ids.
Place = tuple[str, int | None, tuple[int, ...], int, int]


class ListWatcher:
    def __init__(self, sites: list[Site]) -> None:
        self._sites = sites
        self.rest()

    def start(self, memory: Memory, most_work: int) -> None:
        self.on, self._memory, self._most_work = True, memory, most_work

    def rest(self) -> None:
        self.on = False
        self.reads: list[Access] = []
        self.writes: list[Access] = []
        self.rows: list[Access] = []
        self.called_a_method = False  # of a list, a set or a dictionary, which it may have changed
        self._memory = Memory()
        self._missed: tuple[IndexError, Miss] | None = None
        # How each row was last reached. Shared rows are one list, so only this can tell them apart.
        self._reached: dict[int, tuple[list[Any], int, int]] = {}

    def miss_behind(self, error: BaseException | None) -> Miss | None:
        return self._missed[1] if self._missed and self._missed[0] is error else None

    def at(self, container: Any, column: int | None = None) -> Any:
        if self.on and type(container) is list and (place := self._locate(container)):
            return _Indexed(self, container, place, None if column is None else self._sites[column])
        return container

    def each(self, container: Any) -> Any:
        if self.on and type(container) is list and (place := self._locate(container)):
            return self._walk(container, place, enumerate(container))
        return container

    def whole(self, container: Any) -> Any:
        if self.on and type(container) is list and (place := self._locate(container)):
            self.note_reads(container, place, range(len(container)))
        return container

    def callee(self, function: Any) -> Any:
        if not self.on:
            return function
        owner = function.__self__ if type(function) is BuiltinFunctionType else None
        if type(owner) in (list, set, dict):
            self.called_a_method = True
        if id(function) in _WALKERS or (type(owner) is str and function.__name__ == "join"):
            return self._walking(function, 0, only_alone=function in (min, max))
        if id(function) in _MULTI_WALKERS:
            return self._walking(function, _MULTI_WALKERS[id(function)], every=True)
        if function is reversed:
            return lambda *arguments: reversed(*map(self.whole, arguments))
        if type(owner) is list and function.__name__ in ("count", "copy"):
            self.whole(owner)
        if type(owner) is list and function.__name__ == "index" and (place := self._locate(owner)):
            return self._finding(owner, place)
        return function

    def loop_callee(self, function: Any) -> Any:
        """For `for cell in reversed(row)`, where nothing can see the iterator's type."""

        def backwards(*arguments: Any) -> Any:
            walk = function(*arguments)
            if type(items := arguments[0]) is list and (place := self._locate(items)):
                return self._walk(items, place, zip(range(len(items) - 1, -1, -1), walk, strict=False))
            return walk

        return backwards if self.on and function is reversed else function

    def _walking(self, function: Any, first: int, every: bool = False, only_alone: bool = False) -> Any:
        def call(*arguments: Any, **named: Any) -> Any:
            if only_alone and len(arguments) > 1:
                return function(*arguments, **named)
            last = len(arguments) if every else 1
            watched = [self.each(value) if first <= i < last else value for i, value in enumerate(arguments)]
            return function(*watched, **named)

        return call

    def _finding(self, items: list[Any], place: Place) -> Callable[..., int]:
        def index(*arguments: Any) -> int:
            found = len(items) - 1
            try:
                found = items.index(*arguments)
                return found
            finally:
                start = arguments[1] if len(arguments) > 1 and type(arguments[1]) is int else 0
                self.note_reads(items, place, range(len(items))[start : found + 1])

        return index

    def _walk(self, items: list[Any], place: Place, pairs: Iterable[tuple[int, Any]]) -> Iterator[Any]:
        for index, item in pairs:
            if self.on:
                self.note(self.reads, items, place, index, item)
            yield item

    def _locate(self, items: list[Any]) -> Place | None:
        named = self._memory.named
        grid, row, written = self._reached.get(id(items), (items, 0, 0))
        if grid is items or id(grid) not in named or row >= len(grid) or grid[row] is not items:
            grids = (tracked.live for _, tracked in named.values() if tracked.children)
            holders = ((grid, r) for grid in grids for r, line in enumerate(grid) if line is items)
            grid, row = next(holders, (items, 0))
            written = row
        if id(grid) not in named:
            return None
        if written < 0 and written + len(grid) != row:  # the grid has grown since
            written = row
        name, tracked = named[id(grid)]
        if grid is items:
            return name, None, (), tracked.id, tracked.id
        return name, row, (written,), tracked.id, self._memory.track(items).id

    def note_reads(self, items: list[Any], place: Place, indexes: Iterable[int]) -> None:
        for index in indexes:
            self.note(self.reads, items, place, index, items[index])

    def note(self, log: list[Access], items: list[Any], place: Place, index: int, item: object) -> None:
        if not self.on:
            return
        self._memory.work += _ACCESS_WORK
        self.on = self._memory.work <= self._most_work
        name, row, written, grid_id, list_id = place
        real = index + len(items) if index < 0 else index
        if row is not None or type(item) is not list:
            log.append(Access(name, row, real, (*written, index), grid_id, list_id))
        elif log is self.reads:
            self._reached[id(item)] = items, real, index
            self.rows.append(Access(name, real, None, (index,), grid_id, list_id))

    def note_miss(
        self, error: IndexError, items: list[Any], place: Place, index: int, col: int | None
    ) -> None:
        name, row, written, *ids = place
        if row is None and (col is not None or any(type(item) is list for item in items)):
            access = Access(name, index, col, (index,) if col is None else (index, col), ids[0], ids[1])
            self._missed = error, Miss(access, "row", len(items))
        else:
            access = Access(name, row, index, (*written, index), ids[0], ids[1])
            self._missed = error, Miss(access, "position" if row is None else "column", len(items))

    def note_changes_by_method(self) -> None:
        """Cells that changed though no index named them: append, sort, a whole new row."""
        indexed = {access.list_id for access in self.writes}
        for tracked, change in self._memory.altered:
            if tracked.id in indexed or not (place := self._locate(tracked.live)):
                continue
            name, row, _, grid_id, list_id = place
            for index, value in enumerate(change.new, change.start):
                self._memory.work += _ACCESS_WORK
                if row is None and type(value) is int:
                    cols = range(len(tracked.live[index]))
                    self.writes += [Access(name, index, c, (index, c), grid_id, value, True) for c in cols]
                else:
                    written = (index,) if row is None else (row, index)
                    self.writes.append(Access(name, row, index, written, grid_id, list_id, True))
        self._memory.altered.clear()


class _Indexed:
    """Stands in for a list during one `[...]` or one `in`."""

    __slots__ = ("_watcher", "_items", "_place", "_column")

    def __init__(self, watcher: ListWatcher, items: list[Any], place: Place, column: Site | None) -> None:
        self._watcher, self._items, self._place, self._column = watcher, items, place, column

    def __getitem__(self, index: Any) -> Any:
        item = self._attempt(operator.getitem, index)
        if isinstance(index, int):
            self._watcher.note(self._watcher.reads, self._items, self._place, int(index), item)
        elif type(index) is slice:
            self._watcher.note_reads(self._items, self._place, range(len(self._items))[index])
        return item

    def __setitem__(self, index: Any, item: Any) -> None:
        self._attempt(operator.setitem, index, item)
        if isinstance(index, int):
            self._watcher.note(self._watcher.writes, self._items, self._place, int(index), item)

    def __delitem__(self, index: Any) -> None:
        self._attempt(operator.delitem, index)

    def __contains__(self, wanted: object) -> bool:
        return any(item is wanted or item == wanted for item in self._watcher.each(self._items))

    def _attempt(self, operation: Callable[..., Any], index: Any, *item: object) -> Any:
        try:
            return operation(self._items, index, *item)
        except IndexError as error:
            if type(index) is int and abs(index) < 10**9:
                # A bad row stops Python before it gets to the column, but the picture needs both.
                col = peek_number(self._column.node, sys._getframe(2)) if self._column else None
                self._watcher.note_miss(error, self._items, self._place, index, col)
            raise
