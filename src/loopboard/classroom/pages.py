"""The pages that `loopboard grade` writes: one for each student, and one for the class."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from loopboard.classroom.batch import Batch, Entry, by_student
from loopboard.marking import feedback
from loopboard.marking.assessment import GRADED
from loopboard.marking.rubric import Rubric, rounded
from loopboard.templating import render

_MOST_MISTAKES = 12


class _Band(NamedTuple):
    low: float
    high: float
    students: int


class _CommonMistake(NamedTuple):
    id: str
    lesson: str
    items: list[str]
    students: int


def student_page(batch: Batch, entries: list[Entry]) -> str:
    rubric, entry = batch.rubric, entries[0]
    kept = batch.recall(entry.program)
    source, assessment = (kept.source, kept.assessment) if kept else ("", entry.assessment)
    return render(
        "classroom/student.html",
        title=f"{rubric.title}: {entry.student.name}",
        rubric=rubric,
        entry=entry,
        spares=entries[1:],
        assessment=assessment,
        is_graded=assessment.status == GRADED,
        points=feedback.points_html(rubric, assessment),
        details=feedback.details_html(rubric, assessment, source),
        source=source,
    )


def class_page(rubric: Rubric, entries: Sequence[Entry]) -> str:
    counted = [group[0] for group in by_student(entries)]
    totals = [total for entry in counted if (total := entry.total(rubric)) is not None]
    graded = [entry.decision for entry in counted if entry.assessment.status == GRADED]
    return render(
        "classroom/class.html",
        title=f"{rubric.title}: the class",
        rubric=rubric,
        entries=entries,
        students=len(counted),
        marked=len(totals),
        median=rounded(statistics.median(totals)) if totals else None,
        unsettled=sum(decision.style is None and decision.total is None for decision in graded),
        waiting=[entry for entry in counted if entry.to_settle()],
        slips=_slips(rubric, counted),
        if_mended=feedback.if_mended,
        bands=_bands(totals, rubric.all_points),
        mistakes=_common_mistakes(rubric, counted),
    )


def _slips(rubric: Rubric, counted: list[Entry]) -> list[Entry]:
    """Those whose mark a small mend would raise, the most first."""

    def gain(entry: Entry) -> float:
        assert entry.assessment.cause
        return (rubric.score(entry.assessment.cause.mended) or 0) - (rubric.score(entry.assessment) or 0)

    return sorted((entry for entry in counted if entry.assessment.cause), key=gain, reverse=True)


def _bands(totals: list[float], most: float) -> list[_Band]:
    """Tenths of the whole mark, from the top down to the lowest that anyone has."""
    counts = Counter(min(9, int(total / most * 10)) if most else 9 for total in totals)
    return [
        _Band(rounded(most * tenth / 10), rounded(most * (tenth + 1) / 10), counts[tenth])
        for tenth in range(9, min(counts, default=10) - 1, -1)
    ]


def _common_mistakes(rubric: Rubric, counted: list[Entry]) -> list[_CommonMistake]:
    students: dict[tuple[str, str], set[int]] = defaultdict(set)
    items: dict[tuple[str, str], set[str]] = defaultdict(set)
    for number, entry in enumerate(counted):
        for loss in entry.assessment.losses:
            kind = loss.mistake.id or "", rubric.lesson_for(loss)
            students[kind].add(number)
            items[kind].add(loss.item)
    found = [_CommonMistake(*kind, sorted(items[kind]), len(students[kind])) for kind in sorted(students)]
    return sorted(found, key=lambda mistake: -mistake.students)[:_MOST_MISTAKES]
