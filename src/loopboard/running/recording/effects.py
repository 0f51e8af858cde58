"""What a statement did. Objects and files aren't recorded, so an empty list proves nothing."""

import ast
from collections.abc import Iterator

from loopboard.phrases import count_of, shortened
from loopboard.running.recording.excerpts import excerpt
from loopboard.running.recording.replay import Replay
from loopboard.running.recording.span import Span
from loopboard.running.trace import Site, VariableChange
from loopboard.running.values import describe

_MOST_NAMED = 3
_MOST_LETTERS = 60


def value_text(replay: Replay, name: str) -> str:
    value, step = replay.visible()[name], replay.step
    if isinstance(value, str):
        return f"`{value}`"
    for access in step.rows if step and step.site and name in step.site.targets else ():
        grid = replay.name_of(access)
        if grid and replay.lists[access.grid_id][access.row :][:1] == [value]:
            return f"row {access.row} of `{grid}`"
    if replay.is_grid(value):
        return f"a list of {count_of(len(replay.lists[value]), 'row')}"
    return f"`{replay.text(value)}`"


def typed(replay: Replay) -> list[str]:
    steps = replay.trace.steps
    first = steps[replay.position - 2].typed if replay.position > 1 else replay.trace.typed_before
    lines = replay.trace.typed[first : steps[replay.position - 1].typed]
    return [
        f"`{shortened(line, _MOST_LETTERS)}` is typed" if line else "an empty line is typed"
        for _, line in lines
    ]


class Effects:
    def __init__(self, replay: Replay, site: Site) -> None:
        self._replay, self._site, self.span = replay, site, Span(replay)
        self._step, self._variables = self.span.step, replay.visible()

    def phrases(self) -> list[str]:
        lines = typed(self._replay)
        cells = self._cells_written()
        others = [] if cells else self._other_changes()
        stores = [] if cells or others else list(self._stores())
        return [*lines, *self._assigned(), *cells, *others, *stores, *([] if lines else self._printed())]

    def _assigned(self) -> Iterator[str]:
        old = {(c.scope, c.name): c.old for c in self._step.changes if isinstance(c, VariableChange)}
        for name in self._site.targets:
            if name in self._variables:
                before = old.get((self._replay.scope_of(name), name))
                was = f" (it was `{before}`)" if isinstance(before, str) else ""
                yield f"`{name}` is now {value_text(self._replay, name)}{was}"

    def _cells_written(self) -> list[str]:
        cells = [self._replay.cell(access) for access in self._step.writes if not access.by_method]
        return [f"`{cell[0]}` is now `{cell[1]}`" for cell in dict.fromkeys(cells) if cell][:_MOST_NAMED]

    def _other_changes(self) -> list[str]:
        """By a method, or by a function that the line called."""
        found: list[str] = []
        told = {self._variables.get(name) for name in self._site.targets}
        # Grids first, so that a row with a name of its own isn't told twice.
        for name, value in sorted(self._variables.items(), key=lambda v: not self._replay.is_grid(v[1])):
            first = self.span.first_change(name)
            before = first[0].old if first else value
            if name in self._site.targets or before is None:
                continue
            if before != value:
                found.append(f"`{name}` is now {value_text(self._replay, name)}")
            elif isinstance(value, int) and value not in told:
                found += self._list_changes(name, value)
                told |= {value, *self._replay.rows_of(value)}
        return found if len(found) <= _MOST_NAMED else [*found[:_MOST_NAMED], "there are more changes"]

    def _list_changes(self, name: str, list_id: int) -> Iterator[str]:
        replay = self._replay
        before, now = self.span.list_before(list_id), replay.lists[list_id]
        if not replay.is_grid(list_id) or len(before) != len(now):
            if before != now:
                yield f"`{name}` is now {value_text(replay, name)}"
            return
        for r, row in enumerate(replay.rows_of(list_id)):
            old, new = self.span.list_before(row), replay.lists[row]
            if before[r] != row or len(old) != len(new):
                yield f"`{name}[{r}]` is now `{replay.text(row)}`"
            elif old != new:
                columns = (c for c in range(len(new)) if old[c] != new[c])
                yield from (f"`{name}[{r}][{c}]` is now `{replay.text(new[c])}`" for c in columns)

    def _stores(self) -> Iterator[str]:
        """The statement ran to its end, so its stores were made, even where the recording can't see."""
        targets: list[ast.expr]
        match self._site.node:
            case ast.Assign(targets=targets, value=ast.Constant(value=value)):
                verb = f"is set to `{describe(value)}`"
            case ast.Assign(targets=targets):
                verb = "is set"
            case ast.AugAssign(target=target) | ast.AnnAssign(target=target, value=ast.expr()):
                targets, verb = [target], "is set"
            case ast.Delete(targets=targets):
                verb = "is deleted"
            case _:
                return
        for place in targets:
            is_told = isinstance(place, ast.Name) and place.id in self._variables
            if isinstance(place, ast.Name | ast.Attribute | ast.Subscript) and not is_told:
                yield f"`{excerpt(self._replay.trace.source, place)}` {verb}"

    def _printed(self) -> list[str]:
        trace, position = self._replay.trace, self._replay.position
        start = trace.steps[position - 2].printed if position > 1 else 0
        printed = trace.output[start : self._step.printed]
        is_cut = trace.output_cut and self._step.printed == len(trace.output)
        # Without a call, the output is from an earlier line that failed halfway.
        if not printed or is_cut or not any(isinstance(n, ast.Call) for n in ast.walk(self._site.node)):
            return []
        if printed != "\n":
            shown = (printed.strip("\n") or printed).replace("\n", "⏎").replace("`", "'")
            return [f"this prints `{shortened(shown, _MOST_LETTERS)}`"]
        line_is_open = start and trace.output[start - 1] != "\n"
        if line_is_open and all(offset != start for offset, _ in trace.typed[: self._step.typed]):
            return ["this ends the printed line"]
        return ["this prints an empty line"]
