"""The grades as data: grades.json and grades.csv."""

import json
from collections.abc import Sequence
from typing import Any

from loopboard.classroom import spreadsheets
from loopboard.classroom.decisions.sheet_keeper import flags_text, spreadsheet_id
from loopboard.classroom.results import Entry, Result
from loopboard.marking.faults import faults
from loopboard.marking.rubric import Rubric
from loopboard.wording import words_of

_FORMAT = 1
_FIRST_COLUMNS = ("student", "id", "file", "late", "status", "score", "style", "total", "flags")


def as_json(rubric: Rubric, results: Sequence[Result]) -> str:
    rows = ",\n".join(json.dumps(_record(result, entry)) for result in results for entry in result.entries)
    head = json.dumps({"format": _FORMAT, "assignment": rubric.name, "max_score": rubric.automatic_points})
    return f'{head[:-1]}, "submissions": [\n{rows}\n]}}\n'


def as_csv(rubric: Rubric, results: Sequence[Result]) -> str:
    heads = [*_FIRST_COLUMNS, *rubric.items, "reason", "to_settle"]
    return spreadsheets.as_text(
        [heads, *(_row(result, entry) for result in results for entry in result.entries)]
    )


def _record(result: Result, entry: Entry) -> dict[str, Any]:
    rubric, assessment, counts = result.rubric, entry.assessment, entry is result.entry
    cause = assessment.cause
    return {
        "file": entry.file,
        "student": result.name,
        "id": result.student.lms_id or None,
        "late": result.student.late,
        "status": assessment.status,
        "reason": words_of(assessment.reason) or None,
        "score": result.earned if counts else None,
        "style": result.style if entry.program else None,
        "style_settled": counts and result.decision.style is not None,
        "total": result.total if counts else None,
        "held": counts and result.is_held,
        "to_settle": [question.kind for question in result.to_settle] if counts else [],
        "flags": [{"rule": flag.rule, "line": flag.line} for flag in result.flags] if counts else [],
        "items": [item._asdict() for item in rubric.award(assessment)],
        "mistakes": [
            {"item": loss.item, "mistake": loss.mistake.id, "line": fault.line}
            for fault in faults(rubric, assessment)
            for loss in fault.losses
        ],
        "not_reached": list(dict.fromkeys(each.item for each in assessment.unreached)),
        "if_mended": cause and {"lines": cause.lines, "score": result.suggestion, "change": cause.change},
        "mended_accepted": counts and bool(result.decision.mended),
        "remarks": list(map(str, assessment.remarks)),
        "feedback": result.page,
    }


def _row(result: Result, entry: Entry) -> list[object]:
    student, assessment, counts = result.student, entry.assessment, entry is result.entry
    earned = {item.id: item.points for item in result.rubric.award(assessment)}
    who = [student.name, spreadsheet_id(student.lms_id), entry.file, "late" if student.late else ""]
    marks = [result.earned, result.style if entry.program else None, result.total, flags_text(result)]
    return [
        *who,
        assessment.status,
        *(marks if counts else [None] * len(marks)),
        *map(earned.get, result.rubric.items),
        words_of(assessment.reason),
        " ".join(str(question.what) for question in result.to_settle) if counts else "",
    ]
