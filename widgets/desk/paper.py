"""One student's part of the desk: who they are, their code, the evidence and what there is to decide."""

from collections.abc import Sequence
from typing import NamedTuple

from loopboard.classroom.desk.listing import Listing, listing_of
from loopboard.classroom.desk.offers import style_scale
from loopboard.classroom.kept import Kept
from loopboard.classroom.marked_class import MarkedClass
from loopboard.classroom.results import Result
from loopboard.drawing import board_html
from loopboard.marking import feedback
from loopboard.marking.faults import Fault, faults
from loopboard.marking.rubric import STYLE
from loopboard.templating import macros

_paper, _cards = macros("widgets.desk/paper.html"), macros("widgets.desk/cards.html")
_evidence = macros("widgets.desk/evidence.html")


class _File(NamedTuple):
    name: str
    listing: Listing
    marks: dict[int, list[str]]  # by line: "flag", "fault" or "mend". The first line here is shown first


def paper_parts(marks: MarkedClass, student: Result) -> dict[str, str]:
    rubric, kept = marks.rubric, marks.program(student.entry)
    assessment = kept.assessment if kept else student.assessment
    found = faults(rubric, assessment)
    files = _files_of(student, kept, found) if kept else _candidates_of(marks, student)
    main = files[0] if kept else None
    numbers = {id(loss): number for number, loss in enumerate(assessment.losses)}
    return {
        "who": _paper.who(student),
        "mark": _paper.mark(student, rubric),
        "file": _paper.file(student, main),
        "code": _paper.code(files, main, bool(student.entry.program)),
        "rail": _paper.rail(files),
        "opening": _paper.opening(student, rubric.points[STYLE], main),
        "scale": _paper.scale(student, style_scale(rubric.points[STYLE]), bool(kept)),
        "decide": _cards.cards(student, rubric),
        "evidence": _evidence.evidence(
            student,
            rubric,
            assessment,
            found,
            lambda loss: numbers[id(loss)],
            feedback.remarks(rubric, assessment),
            board_html,
        ),
    }


def _files_of(student: Result, kept: Kept, found: Sequence[Fault]) -> list[_File]:
    main = _File(student.entry.file, listing_of(kept.source), _marked_lines(student, found))
    return [main, *(_File(f"{name}.py", listing_of(text), {}) for name, text in kept.modules.items())]


def _candidates_of(marks: MarkedClass, student: Result) -> list[_File]:
    programs = [(entry.file, marks.program(entry)) for entry in student.candidates]
    return [_File(name, listing_of(kept.source), {}) for name, kept in programs if kept]


def _marked_lines(student: Result, found: Sequence[Fault]) -> dict[int, list[str]]:
    assessment = student.assessment
    lines = {
        "flag": [flag.line for flag in student.flags],
        "mend": assessment.cause.lines if assessment.cause else [],
        "fault": list(filter(None, [assessment.line, *(fault.line for fault in found)])),
    }
    marks: dict[int, list[str]] = {}
    for kind, numbers in lines.items():
        for number in dict.fromkeys(numbers):
            marks.setdefault(number, []).append(kind)
    return marks
