"""The files in the --out folder."""

import contextlib
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from markupsafe import Markup

from loopboard.checking.verdict import NOT_ATTEMPTED
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.outcome import NOT_CHECKED, Outcome
from loopboard.classroom.homework.pages import PAGE, POLL_PAGE, Pages
from loopboard.classroom.homework.results import Result
from loopboard.errors import UserError
from loopboard.storage import write_atomically
from loopboard.wording import Message

FORMAT = 1
JSON_FILE = "homework.json"
Parts = Mapping[str, dict[str, Markup]]
Beat = dict[str, object]  # when the live files were last known to be current, and which version they are


def check_folder(out: Path, paths: Sequence[Path]) -> None:
    if out.exists() and not out.is_dir():
        raise UserError(str(Message("homework.out-is-a-file", out=out)))
    if any(path.resolve() == out.resolve() for path in paths):
        raise UserError(str(Message("homework.out-is-the-work")))
    if (out / "grades.json").exists():
        raise UserError(str(Message("homework.out-has-grades", out=out)))
    with writing_to(out):  # before the wait
        out.mkdir(parents=True, exist_ok=True)


@contextlib.contextmanager
def writing_to(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = error.filename2 or error.filename or out
        raise UserError(str(Message("homework.cannot-write", where=where, why=error.strerror))) from None


def write_json(out: Path, homework: Homework, results: Sequence[Result], is_live: bool) -> None:
    stored = {
        "format": FORMAT,
        "self_reported": is_live,
        "lessons": [lesson.name for lesson in homework.lessons],
        "required": [task.name for task in homework.required],
        "students": [_student(homework, result, is_live) for result in results],
    }
    write_atomically(out / JSON_FILE, json.dumps(stored, indent=None if is_live else 1) + "\n", not is_live)


def _student(homework: Homework, result: Result, is_live: bool) -> dict[str, object]:
    passes, outcomes = result.passes(homework.required), result.outcomes
    return {
        "student": result.name,
        "id": result.id,
        "late": result.is_late,
        "exercises": {
            name: outcome.status for name, outcome in outcomes.items() if outcome.status != NOT_CHECKED
        },
        "undecided": [name for name, outcome in outcomes.items() if outcome.awaits_a_decision],
        "passed": passes,
        "mark": None if is_live or result.held else passes,
        "held": list(map(str, result.held)),
        "notes": list(map(str, result.notes)),
        "at": result.place.exercise or None,
        "stuck": [name for name in outcomes if result.is_stuck_on(name)],
        "self_reported": [name for name, outcome in outcomes.items() if outcome.is_self_reported],
        "details": {
            name: _details(o) for name, o in outcomes.items() if o.status != NOT_ATTEMPTED and not is_live
        },
    }


def _details(outcome: Outcome) -> dict[str, object]:
    names = "file answer_id mistake line message is_decided failures saw_solution".split()
    return {name: value for name in names if (value := getattr(outcome, name))}


def write_pages(out: Path, pages: Pages, parts: Parts, beat: Beat | None = None) -> None:
    for page, its_parts in parts.items():
        write = _write_live if beat else write_atomically
        write(out / f"{page}.html", pages.html(page, its_parts, beat))


def write_live_parts(out: Path, parts: Parts, version: object) -> None:
    for page, its_parts in parts.items():
        _write_call(out, page, "loopboardParts", {"version": version, "parts": its_parts})


def write_beat(out: Path, beat: Beat) -> None:
    _write_call(out, "beat", "loopboardBeat", beat)


def _write_call(out: Path, name: str, function: str, argument: object) -> None:
    _write_live(out / "live" / f"{name}.js", f"{function}({json.dumps(argument)});\n")


def _write_live(path: Path, text: str) -> None:
    """Pads the file with spaces, so that its size seldom changes and the next text fits in this one's.

    Chromium and Jupyter's server take a file's size first, and open it afterwards. One that is replaced
    in between is cut to the old size, and a page that loses the end of its script stands still.
    """
    data = text.encode("utf-8", errors="replace")
    size = path.stat().st_size if path.exists() else 0
    if size < 1.5 * len(data):
        size = 2 * len(data)
    write_atomically(path, data.ljust(size), durable=False)


def remove_live_files(out: Path) -> None:
    for name in (PAGE, POLL_PAGE, "beat"):
        (out / "live" / f"{name}.js").unlink(missing_ok=True)
    with contextlib.suppress(OSError):
        (out / "live").rmdir()
