"""The edits that undo beginners' slips. Each module offers those of one sort, and none is trusted untried."""

from collections import defaultdict
from collections.abc import Iterator

from loopboard.tutor.edit import Edit
from loopboard.tutor.edits import (
    arithmetic,
    borrowed,
    calls,
    conditions,
    insertions,
    moves,
    statements,
    values,
)
from loopboard.tutor.outline import Code

_FOR_EACH_NODE = [conditions.edits, arithmetic.edits, values.edits, calls.edits, statements.edits]
_FOR_THE_WHOLE = [moves.edits, insertions.edits]
_MOST_REPEATED = 2.1  # the cost of the rarest slip that is also tried everywhere at once


def edits_of(code: Code) -> list[Edit]:
    return own_edits(code) + borrowed_edits(code)


def edits_within(code: Code, lines: range) -> list[Edit]:
    return edits_of(code.focused_on(lines))


def borrowed_edits(code: Code) -> list[Edit]:
    return list(borrowed.edits(code))


def own_edits(code: Code) -> list[Edit]:
    single = [edit for node in code.open_nodes for edits in _FOR_EACH_NODE for edit in edits(code, node)]
    return [*single, *_repeated(code, single), *(edit for edits in _FOR_THE_WHOLE for edit in edits(code))]


def _repeated(code: Code, edits: list[Edit]) -> Iterator[Edit]:
    """A slip is often made more than once: all along a line, or all through the code."""
    alike = defaultdict(list)
    for edit in edits:
        if edit.cost <= _MOST_REPEATED and edit.kind not in ("name", "names", "rename"):
            change = edit.facts.get("slip") or [(code.text[s.start : s.end], s.text) for s in edit.splices]
            alike[edit.kind, str(change), 0].append(edit)
            alike[edit.kind, str(change), edit.line].append(edit)
    for group in alike.values():
        splices = sorted(splice[:3] for edit in group for splice in edit.splices)
        overlap = any(first[1] > second[0] for first, second in zip(splices, splices[1:], strict=False))
        if len(group) > 1 and not overlap:
            first, every = group[0], tuple(splice for edit in group for splice in edit.splices)
            yield first._replace(
                cost=first.cost + 0.1 + 0.1 * len(group),
                splices=every,
                facts={**first.facts, "times": len(group)},
            )
