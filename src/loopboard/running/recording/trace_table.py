"""A trace table: a row for each pass of a loop, a column for each variable that changes."""

from dataclasses import dataclass

from loopboard.running.recording.replay import Replay
from loopboard.running.trace import Site, Step, Trace


@dataclass
class TableRow:
    label: str
    first: int  # the positions that it covers
    last: int
    values: dict[str, str]  # at its end
    cells: list[str]
    printed: str
    is_pass: bool  # rather than what comes before or after a loop


def trace_table(trace: Trace) -> tuple[list[str], list[TableRow]]:
    replay = Replay(trace)
    rows: list[TableRow] = []
    history: dict[str, set[str]] = {}
    for label, first, last in _stretches(trace.steps):
        replay.seek(last)
        steps = trace.steps[first - 1 : last]
        values = {name: replay.text(v) for name, v in replay.visible().items() if not replay.is_grid(v)}
        printed = trace.output[trace.steps[first - 2].printed if first > 1 else 0 : steps[-1].printed]
        cells = [a.as_written() for step in steps for a in step.reads + step.writes if not a.by_method]
        if _begins_pass(steps[0]) or printed or cells or values != (rows[-1].values if rows else {}):
            is_pass = _begins_pass(steps[0]) and steps[0].site is not None and steps[0].site.kind != "item"
            rows.append(TableRow(label, first, last, values, list(dict.fromkeys(cells)), printed, is_pass))
            for name, text in values.items():
                history.setdefault(name, set()).add(text)
    assigned = {name for step in trace.steps if step.site for name in step.site.targets}
    return [name for name, seen in history.items() if name in assigned or len(seen) > 1], rows


def _begins_pass(step: Step) -> bool:
    return step.site is not None and step.site.kind in ("for", "while", "item") and bool(step.outcome)


def _stretches(steps: list[Step]) -> list[tuple[str, int, int]]:
    """Cuts the steps at each loop's head. An outer pass shares a row with its first inner pass."""
    heads = [i for i, s in enumerate(steps) if s.site is None or s.site.kind in ("for", "while", "item")]
    if not heads:
        return [(f"line {step.line}", i, i) for i, step in enumerate(steps, 1)]
    stretches = [("before", 1, heads[0])] if heads[0] else []
    first = None
    passes: dict[Site, object] = {}
    for start, end in zip(heads, [*heads[1:], len(steps)], strict=True):
        head, following = steps[start], steps[min(end, len(steps) - 1)]
        first = first or start + 1
        inner = following.site is not None and head.site in following.site.loops[:-1]
        label = "after"
        if head.site and _begins_pass(head):
            passes[head.site] = head.outcome
            # 2.3 is the third inner pass of the second outer one.
            label = "item" if head.site.kind == "item" else ".".join(str(passes[n]) for n in head.site.loops)
            if inner and _begins_pass(following):
                continue
        stretches.append((label, first, end))
        first = None
    return stretches
