"""The trace table as text: each row when it is finished, and on the way there."""

from itertools import islice
from typing import Any

from loopboard.running.recording.replay import Replay
from loopboard.running.recording.trace_table import TableRow, row_so_far, trace_table
from loopboard.running.trace import Trace

_MOST_CELLS = 3
_MOST_PRINTED = 60


class Table:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self.columns, self.rows = trace_table(trace)
        self._has_cells = any(row.touched for row in self.rows)
        self._has_printed = any(row.printed for row in self.rows)

    def heads(self) -> list[str]:
        extras = (["cells"] if self._has_cells else []) + (["printed"] if self._has_printed else [])
        return ["pass", *self.columns, *extras]

    def texts(self, row: TableRow) -> list[str]:
        texts = [row.label, *(row.values.get(name, "") for name in self.columns)]
        if self._has_cells:
            more = ", …" if len(row.touched) > _MOST_CELLS else ""
            texts.append(", ".join(islice(row.touched, _MOST_CELLS)) + more)
        if self._has_printed:
            texts.append(row.printed[:_MOST_PRINTED].replace("\n", "⏎"))
        return texts

    def data(self) -> dict[str, Any]:
        """`rows` has the position at which each row begins; `partly` the row in progress, by position."""
        replay, partly = Replay(self._trace), {}
        for row in self.rows:
            for position in range(row.first, row.last):
                replay.seek(position)
                partly[position] = self.texts(row_so_far(row, self.columns, replay))
        rows = [(row.first, self.texts(row)) for row in self.rows]
        return {"heads": self.heads(), "variables": len(self.columns), "rows": rows, "partly": partly}
