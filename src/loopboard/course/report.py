"""Progress as HTML: the overview on the start page, and the report to hand in."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from loopboard.checking.task import Task
from loopboard.course.catalog import Lesson
from loopboard.course.progress import FILE_NAME, Record
from loopboard.course.workspace import Workspace
from loopboard.errors import UserError
from loopboard.storage import write_atomically
from loopboard.templating import render

REPORT = "loopboard-report.html"
_MOST_PACKED = 50 * 10**6
Records = Mapping[str, Record]


def local_now() -> datetime:
    now = datetime.now().astimezone()
    if (now.tzname() or "").startswith(("UTC+", "UTC-")):  # Pyodide's names, such as UTC-0000
        return now.replace(tzinfo=timezone(now.utcoffset() or timedelta()))
    return now


def _passed(records: Records, name: str) -> bool:
    return name in records and bool(records[name].passed_at)


class Upcoming(NamedTuple):
    lesson: Lesson
    task: Task
    first_cell: Task | None  # where to open the lesson: at that task, or at the top if it hasn't been begun


def left_in(lesson: Lesson, records: Records) -> list[Task]:
    return [task for task in lesson.tasks if not task.extra and not _passed(records, task.name)]


def what_next(lessons: Sequence[Lesson], records: Records) -> Upcoming | None:
    """The first exercise still to do, in the furthest lesson that has been begun or after it."""
    begun = [i for i, lesson in enumerate(lessons) if any(task.name in records for task in lesson.tasks)]
    furthest = max(begun, default=0)
    for place in [*range(furthest, len(lessons)), *range(furthest)]:
        if left := left_in(lessons[place], records):
            return Upcoming(lessons[place], left[0], left[0] if place in begun else None)
    return None


def overview_html(lessons: Sequence[Lesson], records: Records, folder: str | None = None) -> Markup:
    """With the way to the course `folder`, it has links."""
    passed = {name for name in records if _passed(records, name)}
    return render("course/overview.html", lessons=lessons, records=records, passed=passed, folder=folder)


def save_report(workspace: Workspace, learner: str) -> Path:
    lessons, records = workspace.catalog.lessons, workspace.progress.records()
    page = render(
        "course/report.html",
        title=f"Loopboard report: {learner}",
        now=local_now(),
        overview=overview_html(lessons, records),
        lessons=lessons,
        records=records,
    )
    path = workspace.folder / REPORT
    try:
        write_atomically(path, page)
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
