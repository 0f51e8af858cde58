"""What `loopboard grade` writes: the grades as data, the pages, and the rows for decisions."""

import json
from collections.abc import Sequence

from loopboard.classroom import pages, spreadsheets
from loopboard.classroom.batch import Batch, Entry, by_student
from loopboard.marking.assessment import Assessment
from loopboard.marking.faults import faults
from loopboard.marking.rubric import Rubric
from loopboard.storage import write_atomically
from loopboard.wording import words_of

_FORMAT = 1
_FIRST_COLUMNS = ("student", "id", "file", "late", "status", "score", "style", "total", "flags")


def write_all(batch: Batch, entries: Sequence[Entry]) -> None:
    rubric, out = batch.rubric, batch.out
    rows = ",\n".join(json.dumps(_as_json(rubric, entry)) for entry in entries)
    head = json.dumps({"format": _FORMAT, "assignment": rubric.name, "max_score": rubric.automatic_points})
    write_atomically(out / "grades.json", f'{head[:-1]}, "submissions": [\n{rows}\n]}}\n')
    for group in by_student(entries):
        write_atomically(out / group[0].page, pages.student_page(batch, group), durable=False)
    write_atomically(out / "class.html", pages.class_page(rubric, entries))
    batch.decisions.save(
        [_hints(rubric, entry) for entry in entries if not entry.is_spare or entry.decision.is_made]
    )
    heads = [*_FIRST_COLUMNS, *rubric.items, "reason"]
    spreadsheets.write(out / "grades.csv", [heads, *(_as_row(rubric, entry) for entry in entries)])


def lessons_needed(rubric: Rubric, entries: Sequence[Entry]) -> set[str]:
    return {rubric.lesson_for(loss) for entry in entries for loss in entry.assessment.losses}


def _as_json(rubric: Rubric, entry: Entry) -> dict[str, object]:
    assessment = entry.assessment
    return {
        "file": entry.file,
        "student": entry.student.name,
        "id": entry.student.lms_id or None,
        "late": entry.student.late,
        "status": assessment.status,
        "reason": words_of(assessment.reason) or None,
        "score": rubric.score(assessment),
        "style": entry.style(rubric) if entry.program else None,
        "style_settled": entry.decision.style is not None,
        "total": entry.total(rubric),
        "flags": [{"rule": flag.rule, "line": flag.line} for flag in assessment.flags],
        "items": [item._asdict() for item in rubric.award(assessment)],
        "mistakes": [
            {"item": loss.item, "mistake": loss.mistake.id, "line": fault.line}
            for fault in faults(rubric, assessment)
            for loss in fault.losses
        ],
        "not_reached": list(dict.fromkeys(each.item for each in assessment.unreached)),
        "if_mended": _if_mended(rubric, assessment),
        "remarks": list(map(str, assessment.remarks)),
        "feedback": entry.page,
    }


def _if_mended(rubric: Rubric, assessment: Assessment) -> dict[str, object] | None:
    cause = assessment.cause
    return (
        {"lines": cause.lines, "score": rubric.score(cause.mended), "change": cause.change} if cause else None
    )


def _flags_text(entry: Entry) -> str:
    return "; ".join(f"{flag.rule} (line {flag.line})" for flag in entry.assessment.flags)


def _as_row(rubric: Rubric, entry: Entry) -> list[object]:
    student, assessment = entry.student, entry.assessment
    earned = {item.id: item.points for item in rubric.award(assessment)}
    marks = [rubric.score(assessment), entry.style(rubric) if entry.program else None, entry.total(rubric)]
    number = (
        int(student.lms_id) if student.lms_id.isdecimal() and len(student.lms_id) < 12 else student.lms_id
    )
    who = [student.name, number, entry.file, "late" if student.late else "", assessment.status]
    return [*who, *marks, _flags_text(entry), *map(earned.get, rubric.items), words_of(assessment.reason)]


def _hints(rubric: Rubric, entry: Entry) -> dict[str, object]:
    return {
        "student": entry.student.name,
        "file": entry.file,
        "status": entry.assessment.status,
        "flags": _flags_text(entry),
        "suggested_style": rubric.suggested_style(entry.assessment) if entry.program else None,
        "program": entry.program,
    }
