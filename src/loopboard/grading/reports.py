"""What `loopboard grade` writes: grades as data, a page for each student, and one for the class."""

import json
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from html import escape

from loopboard.drawing import BLUE, page_html, with_code
from loopboard.grading import explaining, sheets
from loopboard.grading.batch import Batch, Entry, by_student
from loopboard.grading.marks import GRADED
from loopboard.grading.rubric import STYLE, Rubric, tidy
from loopboard.phrases import count_of
from loopboard.storage import write_atomically

_FORMAT = 1
_TABLES = (
    ".list { width: 100%; } .list tr { border-bottom: 1px solid #8884; } .list td { overflow-wrap: "
    "break-word; }"
)


def write_all(batch: Batch, entries: Sequence[Entry]) -> None:
    rubric, out = batch.rubric, batch.out
    rows = ",\n".join(json.dumps(_as_json(rubric, entry)) for entry in entries)
    head = json.dumps({"format": _FORMAT, "assignment": rubric.name, "max_score": rubric.automatic_points})
    write_atomically(out / "grades.json", f'{head[:-1]}, "submissions": [\n{rows}\n]}}\n')
    for group in by_student(entries):
        write_atomically(out / group[0].page, _feedback_html(batch, group), durable=False)
    write_atomically(
        out / "class.html", _class_html(rubric, [group[0] for group in by_student(entries)], entries)
    )
    batch.decisions.save(
        [_hints(rubric, entry) for entry in entries if not entry.is_spare or entry.decision.is_made]
    )
    heads = [
        "student",
        "id",
        "file",
        "late",
        "status",
        "score",
        "style",
        "total",
        "flags",
        *rubric.items,
        "reason",
    ]
    sheets.write(out / "grades.csv", [heads, *(_as_row(rubric, entry) for entry in entries)])


def _as_json(rubric: Rubric, entry: Entry) -> dict[str, object]:
    findings = entry.findings
    return {
        "file": entry.file,
        "student": entry.student.name,
        "id": entry.student.lms_id or None,
        "late": entry.student.late,
        "status": findings.status,
        "reason": findings.reason or None,
        "score": rubric.score(findings),
        "style": entry.style(rubric) if entry.program else None,
        "style_settled": entry.decision.style is not None,
        "total": entry.total(rubric),
        "flags": [{"rule": flag.rule, "line": flag.line} for flag in findings.flags],
        "items": [item._asdict() for item in rubric.award(findings)],
        "mistakes": [{"item": x.item, "mistake": x.mistake, "line": x.line} for x in findings.losses],
        "remarks": findings.remarks,
        "feedback": entry.page,
    }


def _flags_text(entry: Entry) -> str:
    return "; ".join(f"{flag.rule} (line {flag.line})" for flag in entry.findings.flags)


def _as_row(rubric: Rubric, entry: Entry) -> list[object]:
    student, findings = entry.student, entry.findings
    earned = {item.id: item.points for item in rubric.award(findings)}
    marks = [rubric.score(findings), entry.style(rubric) if entry.program else None, entry.total(rubric)]
    number = (
        int(student.lms_id) if student.lms_id.isdecimal() and len(student.lms_id) < 12 else student.lms_id
    )
    who = [student.name, number, entry.file, "late" * student.late, findings.status]
    return [*who, *marks, _flags_text(entry), *map(earned.get, rubric.items), findings.reason]


def _hints(rubric: Rubric, entry: Entry) -> dict[str, object]:
    return {
        "student": entry.student.name,
        "file": entry.file,
        "status": entry.findings.status,
        "flags": _flags_text(entry),
        "suggested_style": rubric.suggested_style(entry.findings) if entry.program else None,
        "program": entry.program,
    }


def _feedback_html(batch: Batch, group: list[Entry]) -> str:
    rubric, entry = batch.rubric, group[0]
    source, full = batch.evidence(entry.program)
    findings, total, decision = full or entry.findings, entry.total(rubric), entry.decision
    most = tidy(rubric.automatic_points + rubric.points[STYLE])
    parts = [f"<h2>{'Not marked yet' if total is None else f'{total} of {most}'}</h2>"]
    parts.append(f"<p><code>{escape(entry.file)}</code>{' (late)' * entry.student.late}</p>")
    if decision.total is not None:
        parts.append("<p>Your instructor set this mark.</p>")
    elif decision.zero:
        parts.append("<p>Your instructor has confirmed that it breaks a rule that costs the whole mark.</p>")
    elif findings.flags:
        settled = "has waived" if decision.zero is False else "has yet to decide about"
        parts.append(f"<p>Your instructor {settled} the broken rule below.</p>")
    parts += [f"<p><b>Your instructor says:</b> {escape(decision.comment)}</p>"] * bool(decision.comment)
    parts += [
        f"<p>{with_code(findings.reason)}</p>" * bool(findings.reason),
        explaining.rubric_html(rubric, findings),
    ]
    if findings.status == GRADED:
        why = f"Suggested, until your instructor settles it. {findings.style_why}" * (decision.style is None)
        parts.append(f"<p><b>Style: {entry.style(rubric)} of {rubric.points[STYLE]}.</b> {escape(why)}</p>")
    parts.append(explaining.details_html(rubric, findings, source))
    parts += [
        f"<p><code>{escape(e.file)}</code> wasn't marked. {with_code(e.findings.reason)}</p>"
        for e in group[1:]
    ]
    if source:
        listing = "\n".join(f"{number:>4}  {line}" for number, line in enumerate(source.split("\n"), 1))
        parts.append(f"<h2>Your program</h2><pre>{escape(listing)}</pre>")
    return page_html(f"{rubric.title}: {entry.student.name}", "".join(parts), explaining.STYLE)


def lessons_needed(rubric: Rubric, entries: Sequence[Entry]) -> set[str]:
    return {rubric.lesson_for(loss) for entry in entries for loss in entry.findings.losses}


def _class_html(rubric: Rubric, counted: list[Entry], entries: Sequence[Entry]) -> str:
    def link(entry: Entry) -> str:
        return f'<a href="{entry.page}">{escape(entry.student.name)}</a>'

    totals = [total for entry in counted if (total := entry.total(rubric)) is not None]
    most = tidy(rubric.automatic_points + rubric.points[STYLE])
    middle = f" The median is {tidy(statistics.median(totals))} of {most}." if totals else ""
    unsettled = sum(
        e.findings.status == GRADED and e.decision.style is e.decision.total is None for e in counted
    )
    parts = [f"<p>{len(totals)} of {count_of(len(counted), 'student')} have a mark.{middle}"]
    parts.append(f" {unsettled} include suggested style points." * bool(unsettled) + "</p>")

    doubts = [[link(e), "<br>".join(map(with_code, notes))] for e in counted if (notes := e.to_settle())]
    parts.append("<h2>Needs you</h2>")
    parts.append(_table(["Student", "Why"], doubts) or "<p>Nothing needs review.</p>")
    parts.append(
        "<p>Settle these, and style, in <code>decisions.csv</code>. Then run the same command again.</p>"
    )

    bands = Counter(min(9, int(total / most * 10)) if most else 9 for total in totals)
    spread = [
        [
            f"{tidy(most * band / 10)} to {tidy(most * (band + 1) / 10)}",
            _bar(bands[band], max(bands.values())),
        ]
        for band in range(9, min(bands, default=10) - 1, -1)
    ]
    parts += ["<h2>The spread of marks</h2>", _table(["Mark", "Students"], spread)] * bool(spread)

    mistakes: Counter[tuple[str, str]] = Counter()
    items: dict[tuple[str, str], set[str]] = defaultdict(set)
    for entry in counted:
        kinds = [(loss.mistake, rubric.lesson_for(loss)) for loss in entry.findings.losses]
        mistakes.update(set(kinds))
        for kind, loss in zip(kinds, entry.findings.losses, strict=True):
            items[kind].add(loss.item)
    common = [
        [
            name.replace("-", " "),
            ", ".join(sorted(items[name, lesson])),
            str(count),
            f'<a href="lessons/{lesson}.html">{lesson}</a>',
        ]
        for (name, lesson), count in sorted(mistakes.items(), key=lambda pair: (-pair[1], pair[0]))[:12]
    ]
    parts += [
        "<h2>The commonest mistakes</h2>",
        _table(["Mistake", "Items", "Students", "Lesson"], common),
    ] * bool(common)

    everyone = [
        [link(e), escape(e.file), e.findings.status, "" if e.total(rubric) is None else str(e.total(rubric))]
        for e in entries
    ]
    parts += ["<h2>Every file</h2>", _table(["Student", "File", "Status", "Mark"], everyone)]
    return page_html(f"{rubric.title}: the class", "".join(parts), _TABLES)


def _bar(count: int, longest: int) -> str:
    look = f"display:inline-block;width:{20 * count / longest:.2f}em;height:0.9em;background:{BLUE.format(1)}"
    return f'<span style="{look}"></span> {count}'


def _table(heads: list[str], rows: list[list[str]]) -> str:
    head = "".join(f"<th>{text}</th>" for text in heads)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>\n" for row in rows)
    return f'<table class="list"><tr>{head}</tr>{body}</table>' * bool(rows)
