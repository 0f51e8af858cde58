"""All that is on show after each step, as changes to one flat dictionary.

say, line, notes, leap     the sentence and its tone; the line; warnings; where Next pass leads
vars, out                  the variables; how many characters have been printed, and lines typed
lists, more                the ids of the lists on show, and a word about the rest
g7, r8, p8                 list 7's caption and rows; the texts of list 8; their greys, in a picture
v7,2,3                     the number of the latest visit to row 2, column 3 of list 7
m7, c7, labels             what this step did to its cells; its cursor; the variables on the labels
"""

from collections.abc import Callable, Iterable
from typing import Any

from loopboard.drawing import grey_of, ink_on, is_picture
from loopboard.running.player import labels, lists, marks, variables
from loopboard.running.player.lists import MOST_DRAWN, MOST_LISTS
from loopboard.running.recording import narration
from loopboard.running.recording.replay import Replay
from loopboard.running.recording.visits import Visit, cell_of
from loopboard.running.trace import ListChange, Step, Value
from loopboard.wording import Message

Frame = dict[str, Any]


class Frames:
    def __init__(
        self, replay: Replay, say: Callable[[Replay], tuple[str, str]], always: dict[int, list[str]]
    ) -> None:
        """`always` names the lists whose cells are wanted even while they aren't on show."""
        self._replay, self._say, self._always = replay, say, always
        self._indexings = labels.indexings(replay.trace.source) if replay.trace.steps else {}
        self._shown: Frame = {}
        self._changes: Frame = {}
        self._drawn: dict[int, list[str]] = {}
        self._rows: dict[int, list[int]] = {}  # of each list that is followed
        self._axes: dict[Value, list[tuple[int, str]]] = {}
        self._in_pictures: set[int] = set()
        self._nested: set[int] = set()  # the rows whose cells are lists themselves

    def of(self, positions: range) -> list[Frame]:
        """The first is whole, so that the page can start there. The others hold only what differs."""
        self._shown, self._rows, found = {}, {}, []
        for position in positions:
            self._changes, before = {}, self._replay.step
            self._replay.seek(position)
            step = self._replay.step
            if position == positions.start or not step or _rearranges(before, step):
                self._arrange()
            else:
                self._write_rows(self._rows_changed_by(step))
            self._tell()
            for grid_id in self._rows:
                self._mark(grid_id)
            found.append(self._changes)
        return found

    def _set(self, key: str, value: object) -> None:
        if self._shown.get(key) != value:
            self._shown[key] = self._changes[key] = value

    def _tell(self) -> None:
        replay = self._replay
        trace, step = replay.trace, replay.step
        self._set("say", self._say(replay))
        if step:
            self._set("line", step.line)
            self._set("out", (step.printed, step.typed))
        else:
            self._set("line", trace.error.line if trace.error and not trace.steps else None)
            self._set("out", (trace.printed_before, trace.typed_before))
        self._set("notes", narration.notes(replay))
        self._set("leap", replay.next_pass())
        self._set("vars", variables.groups(replay, self._drawn))
        uses = self._indexings.get(step.scopes[-1].function if step else "", [])
        self._set("labels", labels.labels(uses, replay.visible(), self._axes) if uses else [])

    def _arrange(self) -> None:
        replay, followed = self._replay, self._rows
        self._drawn = replay.drawn()
        order = lists.in_order(replay, self._drawn)
        self._set("lists", order[:MOST_LISTS])
        more = len(order) - MOST_LISTS
        self._set("more", str(Message("player.more-lists", count=more)) if more > 0 else "")
        self._rows, self._axes, self._in_pictures, self._nested = {}, {}, set(), set()
        for grid_id, names in (self._always | {key: self._drawn[key] for key in order[:MOST_LISTS]}).items():
            self._lay_out(grid_id, names)
            if grid_id not in followed:
                self._lay_trail(grid_id)
        self._write_rows({row for rows in self._rows.values() for row in rows})

    def _lay_out(self, grid_id: int, names: list[str]) -> None:
        replay = self._replay
        is_grid, all_rows = replay.is_grid(grid_id), replay.rows_of(grid_id)
        rows = self._rows[grid_id] = all_rows[:MOST_DRAWN]
        is_grey = is_grid and any(map(is_picture, names))
        layout = {
            "caption": lists.caption(replay, grid_id, names),
            "rows": rows,
            "flat": not is_grid,
            "grey": is_grey,
            "notes": lists.row_notes(all_rows, replay.visible()) if is_grid else {},
        }
        self._set(f"g{grid_id}", layout)
        self._axes |= {row: [(grid_id, "col")] for row in all_rows}
        if is_grid:
            self._axes[grid_id] = [(grid_id, "row"), (grid_id, "col")]
        if is_grey:
            self._in_pictures.update(rows)
        self._nested.update(row for row in rows if int in map(type, replay.lists[row][:MOST_DRAWN]))

    def _rows_changed_by(self, step: Step) -> set[int]:
        changed = {change.list_id for change in step.changes if isinstance(change, ListChange)}
        if not changed:
            return changed
        return self._nested.union(*(changed.intersection(rows) for rows in self._rows.values()))

    def _write_rows(self, rows: Iterable[int]) -> None:
        for row in rows:
            texts = lists.row_texts(self._replay, row)
            self._set(f"r{row}", texts)
            if row in self._in_pictures:
                self._set(f"p{row}", [(grey, ink_on(grey)) if grey else None for grey in map(grey_of, texts)])

    def _lay_trail(self, grid_id: int) -> None:
        for visits in self._replay.visits_by_cell.get(grid_id, {}).values():
            if count := self._replay.count_so_far(visits):
                self._note_visit(visits[count - 1])

    def _note_visit(self, visit: Visit) -> None:
        row, col = cell_of(visit.access)
        if max(row, col) < MOST_DRAWN:
            self._set(f"v{visit.access.grid_id},{row},{col}", visit.number)

    def _mark(self, grid_id: int) -> None:
        replay, step = self._replay, self._replay.step
        visits = replay.visits.get(grid_id, [])
        first = count = replay.count_so_far(visits)
        while first and visits[first - 1].position == replay.position:
            first -= 1
        for visit in visits[first:count]:
            self._note_visit(visit)
        resting = cell_of(visits[count - 1].access) if count else None
        self._set(f"c{grid_id}", (marks.cell_in_hand(step, grid_id) if step else None) or resting)
        self._set(f"m{grid_id}", marks.marks_on(step, grid_id, self._rows[grid_id]) if step else [])


def _rearranges(before: Step | None, step: Step) -> bool:
    """Whether it may change which lists there are, their names or their shapes."""
    if before is None or before.scopes != step.scopes:
        return True
    values: list[Value | None] = [value for _, value in before.extras + step.extras]
    for change in step.changes:
        if not isinstance(change, ListChange):
            values += change.old, change.new
        elif len(change.old) != len(change.new):
            return True
        else:
            values += change.old + change.new
    return int in map(type, values)
