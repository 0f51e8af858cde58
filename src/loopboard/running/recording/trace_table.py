"""A trace table: a row for each pass of a loop, a column for each variable that changes."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import takewhile

from loopboard.phrases import count_of
from loopboard.running.recording.passes import Passes, ends_a_value, in_comprehension, passes_round
from loopboard.running.recording.replay import Replay
from loopboard.running.trace import Trace, Value, VariableChange

_LONGEST_GRID = 60  # letters


@dataclass
class _Stretch:
    labels: dict[int, str]  # each from a position on: an outer pass shares a row with its first inner one
    last: int
    is_pass: bool = False


@dataclass
class TableRow:
    labels: dict[int, str]
    last: int  # the last position that it covers
    values: dict[str, str]  # at its end
    touched: dict[str, int]  # each cell as written, and the position at which it was first used
    printed: str
    is_pass: bool  # rather than what comes before or after a loop

    @property
    def cells(self) -> list[str]:
        return list(self.touched)

    @property
    def first(self) -> int:
        return min(self.labels)

    @property
    def label(self) -> str:
        return self.labels[max(self.labels)]


def trace_table(trace: Trace) -> tuple[list[str], list[TableRow]]:
    replay = Replay(trace)
    names = _fit_for_a_column(replay)
    rows: list[TableRow] = []
    history: dict[str, set[str]] = {}
    for stretch in _stretches(trace):
        matters = stretch.is_pass or _sees_a_change(replay, stretch, names, rows[-1].values if rows else {})
        replay.seek(stretch.last)
        row = _row(replay, stretch, names)
        if matters or row.printed or row.cells:
            rows.append(row)
            for name, text in row.values.items():
                history.setdefault(name, set()).add(text)
    assigned = {name for step in trace.steps if step.site for name in step.site.targets}
    return [name for name, seen in history.items() if name in assigned or len(seen) > 1], rows


def row_so_far(row: TableRow, columns: Collection[str], replay: Replay) -> TableRow:
    """A row in progress holds only what has happened by now."""
    position = replay.position
    if position >= row.last:
        return row
    return replace(
        row,
        labels={start: label for start, label in row.labels.items() if start <= position},
        last=position,
        values=_values(replay, columns),
        touched=dict(takewhile(lambda entry: entry[1] <= position, row.touched.items())),
        printed=_printed(replay.trace, row.first, position),
    )


def _row(replay: Replay, stretch: _Stretch, names: Collection[str]) -> TableRow:
    trace, first, last = replay.trace, min(stretch.labels), stretch.last
    touched: dict[str, int] = {}
    for position, step in enumerate(trace.steps[first - 1 : last], first):
        for access in step.reads + step.writes:
            if not access.by_method:
                touched.setdefault(access.as_written(), position)
    printed = _printed(trace, first, last)
    return TableRow(stretch.labels, last, _values(replay, names), touched, printed, stretch.is_pass)


def _printed(trace: Trace, first: int, last: int) -> str:
    start = trace.steps[first - 2].printed if first > 1 else trace.printed_before
    return trace.output[start : trace.steps[last - 1].printed]


def _values(replay: Replay, names: Collection[str]) -> dict[str, str]:
    return {name: _text(replay, value) for name, value in replay.visible().items() if name in names}


def _text(replay: Replay, value: Value) -> str:
    text = replay.text(value)
    if isinstance(value, int) and len(text) > _LONGEST_GRID and replay.is_grid(value):
        return f"a list of {count_of(len(replay.lists[value]), 'row')}"
    return text


def _sees_a_change(replay: Replay, stretch: _Stretch, names: set[str], before: dict[str, str]) -> bool:
    for position in range(min(stretch.labels), stretch.last + 1):
        replay.seek(position)
        if _values(replay, names) != before:
            return True
    return False


def _fit_for_a_column(replay: Replay) -> set[str]:
    """All but the boards that are whole from the start. One that grows from `[]` is worth watching."""
    names = {name for name, value in replay.visible().items() if not replay.is_grid(value)}
    for position, step in enumerate(replay.trace.steps, 1):
        replay.seek(position)
        values = [(c.name, c.new) for c in step.changes if isinstance(c, VariableChange)] + [*step.extras]
        names |= {name for name, value in values if value is not None and not replay.is_grid(value)}
    return names


def _stretches(trace: Trace) -> list[_Stretch]:
    steps = trace.steps
    ending = "stopped" if trace.error else "end"
    if not any(step.site and step.site.kind in ("for", "while", "item") for step in steps):
        return [_Stretch({i: f"line {s.line}" if s.site else ending}, i) for i, s in enumerate(steps, 1)]
    stretches: list[_Stretch] = []
    begun: set[Passes] = set()
    previous: Passes = ()
    for position, (step, passes) in enumerate(zip(steps, passes_round(steps), strict=True), 1):
        last = stretches[-1] if stretches else None
        in_item = position > 1 and not previous and in_comprehension(steps[position - 2])
        # 2.3 is the third inner pass of the second outer one.
        number = ".".join(str(one.number) for one in passes)
        if step.site is None:
            stretches.append(_Stretch({position: ending}, position))
        elif not passes and in_comprehension(step):
            if not in_item or ends_a_value(steps[position - 2]):
                stretches.append(_Stretch({position: "item"}, position))
        elif not passes:
            if last is None or previous or in_item:
                stretches.append(_Stretch({position: "after" if last else "before"}, position))
        elif passes in begun:
            if passes != previous:
                stretches.append(_Stretch({position: f"rest of {number}"}, position))
        elif last and last.is_pass and previous and passes[: len(previous)] == previous:
            last.labels[position] = number
        else:
            stretches.append(_Stretch({position: number}, position, is_pass=True))
        stretches[-1].last = position
        if passes not in begun:
            begun.update(passes[:depth] for depth in range(1, len(passes) + 1))
        previous = passes
    return stretches
