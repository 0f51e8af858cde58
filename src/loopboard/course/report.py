"""Progress as HTML: the overview on the start page, and the report to hand in."""

import io
import zipfile
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from loopboard.checking.task import Task
from loopboard.course import practice_log
from loopboard.course.copies import Copies
from loopboard.course.progress import FILE_NAME
from loopboard.course.standing import standings
from loopboard.course.topics import topics_of
from loopboard.course.workspace import Workspace
from loopboard.errors import UserError
from loopboard.storage import write_atomically
from loopboard.templating import render

REPORT = "loopboard-report.html"
_MOST_PACKED = 50 * 10**6


class Links(NamedTuple):
    folder: str  # the way to the course folder, as the start of a link
    copies: Copies
    absent: list[Task]  # that no notebook in the folder has, so they get no link


def local_now() -> datetime:
    now = datetime.now().astimezone()
    if (now.tzname() or "").startswith(("UTC+", "UTC-")):  # Pyodide's names, such as UTC-0000
        return now.replace(tzinfo=timezone(now.utcoffset() or timedelta()))
    return now


def overview_html(workspace: Workspace, links: Links | None = None) -> Markup:
    work, lessons = workspace.progress.read(), workspace.catalog.lessons
    practised = workspace.practice.read().topics
    by_lesson = {
        lesson.name: (t.name, practised[t.name])
        for lesson, t in topics_of(lessons if practised else [])
        if t.name in practised
    }
    return render(
        "course/overview.html",
        course=standings(lessons, work),
        records=work.exercises,
        practice=by_lesson,
        links=links,
    )


def save_report(workspace: Workspace, learner: str) -> Path:
    lessons, records = workspace.catalog.lessons, workspace.progress.records()
    page = render(
        "course/report.html",
        title=f"{workspace.catalog.course.title} report: {learner}",
        now=local_now(),
        overview=overview_html(workspace),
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
    wanted = [
        p
        for p in paths
        if p.suffix in (".ipynb", ".py") or p.name in (FILE_NAME, practice_log.FILE_NAME, REPORT)
    ]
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
