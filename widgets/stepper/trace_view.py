"""One moment of a trace: its code, variables and output, with its lists or its table beside them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from loopboard.running.recording import narration
from loopboard.running.recording.replay import Replay
from loopboard.running.recording.trace_table import TableRow, rows_so_far, trace_table
from loopboard.running.terminal import with_typed
from loopboard.running.trace import Trace, Value, VariableChange
from loopboard.templating import macros

from .list_view import lists_html

_MOST_SCOPES = 4
_OUTPUT_SHOWN = 3_000
_TABLE_ROWS = 40
_views = macros("widgets.stepper/trace.html")


class _Variables(NamedTuple):
    function: str  # empty for the cell's own
    values: list[tuple[str, str, bool]]  # each name, its value, and whether it was just set
    calls_left_out_before: int


def moment_html(replay: Replay, aside: str) -> Markup:
    trace, step = replay.trace, replay.step
    error = trace.error if replay.position == len(trace.steps) else None
    line = step.line if step else None
    if error and not step:
        line = error.line
    return Markup(
        _views.moment(
            code=trace.source,
            line=line,
            failed=error is not None,
            scopes=list(_variables(replay)),
            output=_output_html(replay),
            aside=aside,
            notes=narration.notes(replay),
        )
    )


def _variables(replay: Replay) -> Iterator[_Variables]:
    step, scopes, drawn = replay.step, replay.scopes(), replay.drawn()
    changed = {c.name for c in step.changes if isinstance(c, VariableChange)} if step else set()
    if step and step.site and step.outcome != 0:
        changed.update(step.site.targets)
    left_out = len(scopes) - _MOST_SCOPES if len(scopes) > _MOST_SCOPES + 1 else 0
    for depth, (function, variables) in enumerate(scopes):
        if 0 < depth <= left_out:
            continue
        values = []
        for name, value in variables.items():
            if depth or value not in drawn:
                is_innermost = depth == len(scopes) - 1 or name not in scopes[-1][1]
                values.append((name, _short(replay, value, drawn), name in changed and is_innermost))
        if values or function:
            yield _Variables(function, values, left_out if depth == left_out + 1 else 0)


def _short(replay: Replay, value: Value, drawn: Mapping[int, list[str]]) -> str:
    if isinstance(value, int) and replay.is_grid(value) and value in drawn:
        return f"the grid {drawn[value][0]}"
    return replay.text(value)


def _output_html(replay: Replay) -> str:
    trace, step = replay.trace, replay.step
    if not trace.output and not trace.typed:
        return ""
    end, lines_typed = (step.printed, step.typed) if step else (trace.printed_before, trace.typed_before)
    start = at = max(0, end - _OUTPUT_SHOWN)
    exchanges = []
    for offset, line in trace.typed[:lines_typed]:
        if offset >= at:
            exchanges.append((trace.output[at:offset], line))
            at = offset
    is_cut = trace.output_cut and end == len(trace.output)
    return Markup(_views.output(start > 0, exchanges, trace.output[at:end], is_cut))


def table_html(columns: list[str], rows: list[TableRow], replay: Replay) -> Markup:
    reached = rows_so_far(columns, rows, replay)
    values_before = [{}, *(row.values for row in reached)]
    shown = list(zip(reached, values_before, strict=False))[-_TABLE_ROWS:]
    with_cells, with_printed = any(row.cells for row in rows), any(row.printed for row in rows)
    return Markup(_views.passes(columns, shown, with_cells, with_printed))


def static_html(trace: Trace) -> Markup:
    """For a reader without a kernel: the lists at the end, numbered in order of visit."""
    replay = Replay(trace)
    replay.seek(len(trace.steps))
    picture = Markup()
    if replay.drawn():
        picture = lists_html(replay, summary=True)
    elif trace.steps:
        columns, rows = trace_table(trace)
        picture = table_html(columns, rows[:12], replay)
    screen = with_typed(trace.output, trace.typed)
    return Markup(_views.picture(bool(replay.visits), picture, screen, trace.error))
