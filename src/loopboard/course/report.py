"""Progress as HTML: the overview on the start page, and the report to hand in."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from datetime import datetime
from html import escape
from pathlib import Path

from loopboard.course.catalog import Lesson
from loopboard.course.progress import FILE_NAME, Record
from loopboard.course.workspace import Workspace
from loopboard.drawing import page_html
from loopboard.errors import UserError
from loopboard.storage import write_atomically

REPORT = "loopboard-report.html"
_MOST_PACKED = 50 * 10**6
Records = Mapping[str, Record]
_LEFT = 'style="text-align:left;padding:0.15em 0.8em 0.15em 0"'


def _passed(records: Records, name: str) -> bool:
    return name in records and bool(records[name].passed_at)


def what_next(lessons: Sequence[Lesson], records: Records) -> str:
    """The first exercise still to do, in the furthest lesson that has been begun or after it."""
    begun = max(
        (i for i, lesson in enumerate(lessons) if any(t.name in records for t in lesson.tasks)), default=0
    )
    for lesson in [*lessons[begun:], *lessons[:begun]]:
        for task in lesson.tasks:
            if not task.extra and not _passed(records, task.name):
                return f"Next: “{task.title}”, in `{lesson.name}.ipynb`."
    return ""


def overview_html(lessons: Sequence[Lesson], records: Records) -> str:
    rows = []
    for lesson in (lesson for lesson in lessons if lesson.tasks):
        marks = []
        for task in lesson.tasks:
            state = "passed" if _passed(records, task.name) else "tried" if task.name in records else "to do"
            symbol = (
                ("☆★"[state == "passed"])
                if task.extra
                else {"passed": "✓", "tried": "◐", "to do": "○"}[state]
            )
            marks.append(f'<span title="{escape(task.title)}: {state}">{symbol}</span>')
        needed = [_passed(records, task.name) for task in lesson.tasks if not task.extra]
        cells = [
            escape(lesson.title),
            " ".join(marks),
            "<b>done</b>" if all(needed) else f"{sum(needed)} of {len(needed)}",
        ]
        rows.append("<tr>" + "".join(f"<td {_LEFT}>{cell}</td>" for cell in cells) + "</tr>")
    key = "✓ passed · ◐ tried · ○ to do · ☆ ★ for fast finishers"
    return f'<table style="margin:0">{"".join(rows)}</table><p><small>{key}</small></p>'


def save_report(workspace: Workspace, learner: str) -> Path:
    lessons, records = workspace.catalog.lessons, workspace.progress.records()
    parts = [f"<p>Saved {datetime.now().astimezone():%Y-%m-%d %H:%M %Z}</p>", overview_html(lessons, records)]
    for lesson in lessons:
        tried = [task for task in lesson.tasks if task.name in records]
        parts += [f"<h2>{escape(lesson.title)}</h2>"] * bool(tried)
        for task in tried:
            record = records[task.name]
            facts = [f"passed {record.passed_at[:10]}" if record.passed_at else "not passed yet"]
            facts += [f"attempts: {record.attempts}", f"help opened: {record.help}"]
            facts += ["saw the solution first"] * record.saw_solution
            code = record.passing_code or record.code
            parts.append(f"<h3>{escape(task.title)}</h3><p>{escape('; '.join(facts))}</p>")
            parts += [f"<pre>{escape(code)}</pre>"] * bool(code)
    path = workspace.folder / REPORT
    try:
        write_atomically(path, page_html(f"Loopboard report: {learner}", "".join(parts)))
    except OSError as error:
        raise UserError(f"The report can't be saved: {error.strerror}.") from None
    return path


def pack_work(workspace: Workspace) -> bytes:
    """A zip of the learner's notebooks, programs, progress and report, as last saved."""
    paths = [path for pattern in ("*", "assignments/*") for path in sorted(workspace.folder.glob(pattern))]
    wanted = [p for p in paths if p.suffix in (".ipynb", ".py") or p.name in (FILE_NAME, REPORT)]
    try:
        if sum(path.stat().st_size for path in wanted) > _MOST_PACKED:
            raise UserError(
                f"Your files come to over {_MOST_PACKED // 10**6} MB. Download them one at a time."
            )
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for path in wanted:
                archive.writestr(path.relative_to(workspace.folder).as_posix(), path.read_bytes())
    except OSError as error:
        raise UserError(f"Your work can't be packed: {error.strerror}.") from None
    return packed.getvalue()
