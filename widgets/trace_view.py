"""The HTML for one moment of a trace: its code, variables, lists, output and table."""

from collections.abc import Mapping
from html import escape

from loopboard.drawing import BLUE, GREY, ORANGE, RED, Cell, Mark, board_html, with_code
from loopboard.phrases import count_of, listed
from loopboard.running import narration
from loopboard.running.replay import Replay
from loopboard.running.table import Row, trace_table
from loopboard.running.terminal import with_typed
from loopboard.running.trace import Access, Trace, Value, VariableChange

MOST_DRAWN = 30  # rows, and columns
_MOST_LISTS = 8
_MOST_SCOPES = 4
_OUTPUT_SHOWN = 3_000
_TABLE_ROWS = 40

_READ = Mark(BLUE.format(0.45), f"3px solid {BLUE.format(1)}", "read", "being read")
_WRITTEN = Mark(ORANGE.format(0.45), f"4px double {ORANGE.format(1)}", "set", "being written")
_ROW = Mark(GREY.format(0.25), meaning="in the row being fetched")
_MISSED = Mark(RED.format(0.3), f"3px dashed {RED.format(1)}", meaning="off the board")


def code_html(source: str, current: int | None, failed: bool = False) -> str:
    lines = []
    for number, text in enumerate(source.rstrip().split("\n"), 1):
        classes = f"lb-current{' lb-failed' * failed}" if number == current else ""
        gutter = f"{'▶' if number == current else ' '}{number:>3}"
        lines.append(f'<div class="{classes}"><span class="lb-gutter">{gutter}</span>{escape(text)}</div>')
    return f'<div class="lb-source lb-scrolls">{"".join(lines)}</div>'


def moment_html(replay: Replay, aside: str) -> str:
    """The code, its variables and its output, with the lists or the table beside them."""
    trace, step = replay.trace, replay.step
    failed = bool(trace.error) and replay.position == len(trace.steps)
    line = step.line if step else trace.error.line if trace.error and failed else None
    left = code_html(trace.source, line, failed) + _variables_html(replay) + _output_html(replay)
    notes = "".join(f'<div class="lb-note">⚠ {with_code(note)}</div>' for note in narration.notes(replay))
    return f'<div class="lb-columns"><div class="lb-left">{left}</div><div>{aside}{notes}</div></div>'


def _variables_html(replay: Replay) -> str:
    step, scopes, drawn = replay.step, replay.scopes(), replay.drawn()
    changed = {c.name for c in step.changes if isinstance(c, VariableChange)} if step else set()
    changed |= set(step.site.targets if step and step.site and step.outcome != 0 else ())
    html = []
    for depth, (function, variables) in enumerate(scopes):
        if len(scopes) > _MOST_SCOPES + 1 and 0 < depth <= len(scopes) - _MOST_SCOPES:
            html += [f"<b>… {count_of(len(scopes) - _MOST_SCOPES, 'earlier call')}</b>"] * (depth == 1)
            continue
        chips = []
        for name, value in variables.items():
            if depth or value not in drawn:
                text = escape(f"{name} = {_short(replay, value, drawn)}")
                fresh = name in changed and (depth == len(scopes) - 1 or name not in scopes[-1][1])
                chips.append(
                    f'<span><mark title="just set">{text}</mark></span>' if fresh else f"<span>{text}</span>"
                )
        if chips or function:
            title = f"In {escape(function)}()" if function else "Variables"
            html.append(f'<b>{title}</b><div class="lb-variables">{"".join(chips)}</div>')
    return "".join(html)


def _short(replay: Replay, value: Value, drawn: Mapping[int, list[str]]) -> str:
    if isinstance(value, int) and replay.is_grid(value):
        return f"the grid {drawn[value][0]}" if value in drawn else replay.text(value)
    return replay.text(value)


def _output_html(replay: Replay) -> str:
    trace, step = replay.trace, replay.step
    if not trace.output and not trace.typed:
        return ""
    end = step.printed if step else 0
    at = max(0, end - _OUTPUT_SHOWN)
    html = ["…\n"] * (at > 0)
    for offset, line in trace.typed[: step.typed if step else 0]:
        if offset >= at:
            html.append(f'{escape(trace.output[at:offset])}<kbd title="typed">{escape(line)}⏎</kbd>\n')
            at = offset
    html.append(escape(trace.output[at:end]))
    if trace.output_cut and end == len(trace.output):
        html.append("\n<i>(Too much output: cut here.)</i>")
    return f'<b>Printed so far</b><div class="lb-output"><pre>\n{"".join(html)}</pre></div>'


def cell_text(replay: Replay, value: Value) -> str:
    """A cell drops its quotes, unless it could then be taken for a number or a blank."""
    text = replay.text(value, depth=1)
    bare = text[1:-1]
    if (
        text.startswith('"')
        and bare.strip()
        and not bare.lstrip("-")[:1].isdigit()
        and bare not in ("True", "False")
    ):
        text = bare
    return text if len(text) <= 12 else text[:11] + "…"


def lists_html(replay: Replay, leave_out: int | None = None, summary: bool = False) -> str:
    drawn = [(key, names) for key, names in replay.drawn().items() if key != leave_out]
    drawn.sort(key=lambda entry: (entry[0] not in replay.visits, not replay.is_grid(entry[0])))
    html = [
        f'<div style="margin-bottom:0.7em">{_list_html(replay, *e, summary)}</div>'
        for e in drawn[:_MOST_LISTS]
    ]
    if len(drawn) > _MOST_LISTS:
        html.append(f"<div>… and {count_of(len(drawn) - _MOST_LISTS, 'more list')}</div>")
    return "".join(html)


def _list_html(replay: Replay, grid_id: int, names: list[str], summary: bool) -> str:
    is_grid, rows = replay.is_grid(grid_id), replay.rows_of(grid_id)
    cells = [
        [cell_text(replay, value) for value in replay.lists[row][:MOST_DRAWN]] for row in rows[:MOST_DRAWN]
    ]
    caption = names[0] + (f" (also called {listed(names[1:])})" if names[1:] else "")
    if max(len(rows), *(len(replay.lists[row]) for row in rows)) > MOST_DRAWN:
        caption += f", the first {MOST_DRAWN}" + " rows and columns" * is_grid
    marks = _trail(replay, grid_id, cells, is_grid, summary)
    step = replay.step
    if step and not summary:
        marks |= _step_marks(replay, grid_id, rows, cells)
    if step and step.miss and step.miss.access.grid_id == grid_id:
        missed = step.miss.access
        cols = range(max(map(len, cells), default=1)) if missed.col is None else [missed.col]
        marks |= {(missed.row or 0, col): _MISSED for col in cols}
    if not marks and cells == [[]]:
        return f"<code>{escape(caption)} = []</code>"
    notes = _row_notes(replay, rows, summary) if is_grid else {}
    return board_html(cells, marks, caption=caption, row_labels=is_grid, row_notes=notes)


def _trail(
    replay: Replay, grid_id: int, cells: list[list[str]], is_grid: bool, summary: bool
) -> dict[Cell, Mark]:
    marks = {}
    for row, line in enumerate(cells):
        for col in range(len(line)):
            if visits := replay.visits_so_far((grid_id, row if is_grid else None, col)):
                numbers = [str(visit.number) for visit in (visits[:3] if summary else visits[-1:])]
                order = ",".join(numbers) + "…" * (summary and len(visits) > 3)
                marks[row, col] = Mark(BLUE.format(0.15), tag=f"#{order}", meaning=f"visit {order}")
    return marks


def _step_marks(replay: Replay, grid_id: int, rows: list[int], cells: list[list[str]]) -> dict[Cell, Mark]:
    step = replay.step
    marks: dict[Cell, Mark] = {}

    def mark(row: int, col: int | None, how: Mark) -> None:
        if row < len(cells):
            marks.update({(row, c): how for c in range(len(cells[row])) if col in (None, c)})

    def mark_wrap(access: Access) -> None:
        """Draw the index as written, just off the near edge, pointing to where it really went."""
        *written_row, written_col = access.index
        row = written_row[0] if written_row else 0
        if access.wraps and min(row, written_col) >= -3:
            arrow = "↘" if row < 0 and written_col < 0 else "↓" if row < 0 else "→"
            marks[row, written_col] = Mark(
                "", f"2px dashed {ORANGE.format(1)}", "wraps", "wraps round", arrow
            )

    assert step is not None
    own = [[a for a in log if a.grid_id == grid_id] for log in (step.rows, step.reads, step.writes)]
    for access in own[0] if not own[1] + own[2] and not step.miss else ():
        mark(access.row or 0, None, _ROW)
    for access in own[1]:
        mark(access.row or 0, access.col, _READ)
    for access in step.writes:
        for row in (row for row, list_id in enumerate(rows[:MOST_DRAWN]) if list_id == access.list_id):
            mark(row, access.col, _WRITTEN)
    for access in own[1] + own[2]:
        mark_wrap(access)
    return marks


def _row_notes(replay: Replay, rows: list[int], summary: bool) -> dict[int, str]:
    variables = {} if summary else replay.visible()
    notes = {}
    for row, list_id in enumerate(rows[:MOST_DRAWN]):
        names = [name for name, value in variables.items() if value == list_id]
        parts = [f"← {', '.join(names)}"] if names else []
        if rows.count(list_id) > 1:
            first = rows.index(list_id)
            parts.append("⇄ a shared list" if first == row else f"⇄ the same list as row {first}")
        if parts:
            notes[row] = "  ".join(parts)
    return notes


def table_html(columns: list[str], rows: list[Row], position: int) -> str:
    """The passes so far. The one in progress shows the values that it will end with."""
    reached = [row for row in rows if row.first <= position]
    extras = {"cells": any(row.cells for row in rows), "printed": any(row.printed for row in rows)}
    heads = ["pass", *columns, *(name for name, wanted in extras.items() if wanted)]
    html = ["<tr>" + "".join(f"<th>{escape(head)}</th>" for head in heads) + "</tr>"]
    start = max(0, len(reached) - _TABLE_ROWS)
    for i, row in enumerate(reached[start:], start):
        cells = [escape(row.label)]
        for name in columns:
            text = row.values.get(name, "")
            same = i > 0 and rows[i - 1].values.get(name, "") == text
            cells.append(escape(text) if same or not text else f"<u><b>{escape(text)}</b></u>")
        cells += [escape(", ".join(row.cells[:3]) + ", …" * (len(row.cells) > 3))] * extras["cells"]
        cells += [escape(row.printed[:60].replace("\n", "⏎"))] * extras["printed"]
        current = ' class="lb-current"' * (row is reached[-1])
        html.append(f"<tr{current}>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>")
    return f'<div class="lb-passes lb-scrolls"><table>{"".join(html)}</table></div>'


def static_html(trace: Trace) -> str:
    """For a reader without a kernel: the lists at the end, numbered in order of visit."""
    replay = Replay(trace)
    replay.seek(len(trace.steps))
    numbered = " #1, #2, … give the order of visits." if replay.visits else ""
    html = f"<p><b>Trace</b> (a picture: run this cell in JupyterLab to step through it).{numbered}</p>"
    if replay.drawn():
        html += lists_html(replay, summary=True)
    elif trace.steps:
        columns, rows = trace_table(trace)
        html += table_html(columns, rows[:12], replay.position)
    if screen := with_typed(trace.output, trace.typed):
        html += f"<pre>{escape(screen[:400])}{'…' * (len(screen) > 400)}</pre>"
    if trace.error:
        html += f"<p>{with_code(trace.error.reason)}</p>"
    return html
