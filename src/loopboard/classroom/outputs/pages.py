"""The pages of a marked folder: one for each student, and one for the class."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from loopboard.classroom.kept import Kept
from loopboard.classroom.outputs.alike import Alike
from loopboard.classroom.outputs.decks import Decks
from loopboard.classroom.results import Result
from loopboard.classroom.steppers import name_of
from loopboard.marking import feedback
from loopboard.marking.assessment import Evidence
from loopboard.marking.rubric import Rubric, rounded
from loopboard.running import player
from loopboard.templating import render
from loopboard.wording import Message

_MOST_MISTAKES = 12


class _Band(NamedTuple):
    low: float
    high: float
    students: int


class CommonMistake(NamedTuple):
    id: str
    lesson: str
    link: str
    items: list[str]
    students: int


def student_page(result: Result, kept: Kept | None, recordings: Mapping[str, Any]) -> str:
    """`recordings` are by the name of their input, the costliest first."""
    rubric, unused = result.rubric, dict(recordings)

    def stepper(evidence: Evidence) -> Markup:
        name = name_of(evidence)
        if name not in unused:
            return Markup()
        is_open = name == next(iter(recordings))
        return render("classroom/stepper.html", player=player.embed(unused.pop(name)), is_open=is_open)

    source, assessment = (kept.source, kept.assessment) if kept else ("", result.assessment)
    return render(
        "classroom/student.html",
        title=f"{rubric.title}: {result.name}",
        rubric=rubric,
        result=result,
        points=feedback.points_html(rubric, assessment),
        details=feedback.details_html(rubric, assessment, source, stepper),
        assets=player.assets() if recordings else "",
        source=source,
    )


def class_page(
    rubric: Rubric,
    results: Sequence[Result],
    alike: list[Alike],
    mistakes: list[CommonMistake],
    notices: list[Message],
) -> str:
    totals = [result.total for result in results if result.total is not None and not result.is_held]
    slips = [result for result in results if result.assessment.cause]
    return render(
        "classroom/class.html",
        title=f"{rubric.title}: the class",
        rubric=rubric,
        results=results,
        marked=len(totals),
        median=rounded(statistics.median(totals)) if totals else None,
        notices=notices,
        slips=sorted(slips, key=lambda result: (result.earned or 0) - (result.suggestion or 0)),
        if_mended=feedback.if_mended,
        alike=alike,
        bands=_bands(totals, rubric.all_points),
        mistakes=mistakes,
    )


def _bands(totals: list[float], most: float) -> list[_Band]:
    """Tenths of the whole mark, from the top down to the lowest that anyone has."""
    counts = Counter(min(9, int(total / most * 10)) if most else 9 for total in totals)
    return [
        _Band(rounded(most * tenth / 10), rounded(most * (tenth + 1) / 10), counts[tenth])
        for tenth in range(9, min(counts, default=10) - 1, -1)
    ]


def common_mistakes(rubric: Rubric, results: Sequence[Result], decks: Decks) -> list[CommonMistake]:
    students: dict[tuple[str, str], set[str]] = defaultdict(set)
    items: dict[tuple[str, str], set[str]] = defaultdict(set)
    for result in results:
        for loss in result.assessment.losses:
            kind = loss.mistake.id or "", rubric.lesson_for(loss)
            students[kind].add(result.key)
            items[kind].add(loss.item)
    found = []
    for kind in sorted(students, key=lambda kind: (-len(students[kind]), kind))[:_MOST_MISTAKES]:
        (mistake, lesson), its_items = kind, sorted(items[kind])
        link = decks.link(lesson, mistake, *its_items)
        found.append(CommonMistake(mistake, lesson, link, its_items, len(students[kind])))
    return found
