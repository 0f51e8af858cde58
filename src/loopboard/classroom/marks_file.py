"""What a marked folder remembers, so that it opens without the submissions."""

import contextlib
import dataclasses
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from loopboard.classroom.kept import marker_version
from loopboard.classroom.options import Options
from loopboard.classroom.results import Entry, Submission
from loopboard.classroom.students import Student
from loopboard.errors import UserError
from loopboard.marking.assessment import Assessment
from loopboard.marking.rubric import Rubric
from loopboard.storage import write_atomically
from loopboard.wording import Message

PLACE = ".loopboard/class.json"
_FORMAT = 1


@dataclass
class Marks:
    rubric: Rubric
    course: str  # its folder; empty for the built-in one
    options: Options
    submissions: list[Submission]


def save(folder: Path, marks: Marks) -> None:
    stored = {
        "format": _FORMAT,
        "marker": marker_version(),
        "assignment": marks.rubric.name,
        "rubric": dataclasses.asdict(marks.rubric),
        "course": marks.course,
        "options": marks.options.to_json(),
        "students": list(map(_as_json, marks.submissions)),
    }
    write_atomically(folder / PLACE, json.dumps(stored))


def load(folder: Path) -> Marks:
    if not (folder / PLACE).is_file():
        is_released = (folder / "grades.json").is_file()
        key = "marked.other-version" if is_released else "marked.not-marked"
        raise UserError(str(Message(key, folder=str(folder))))
    text = (folder / PLACE).read_text(encoding="utf-8", errors="replace")
    with contextlib.suppress(ValueError, KeyError, TypeError):
        stored = json.loads(text)
        if (stored["format"], stored["marker"]) == (_FORMAT, marker_version()):  # or the evidence is gone
            submissions = list(map(_revived, stored["students"]))
            options = Options.from_json(stored["options"])
            return Marks(Rubric(**stored["rubric"]), stored["course"], options, submissions)
    raise UserError(str(Message("marked.other-version", folder=str(folder))))


def assignment_in(folder: Path) -> str:
    """Whose marks are there, by this release or an earlier one. Empty if none are."""
    for name in (PLACE, "grades.json"):
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            return str(json.loads((folder / name).read_bytes())["assignment"])
    return ""


def _as_json(submission: Submission) -> dict[str, Any]:
    def plain(entries: list[Entry]) -> list[dict[str, Any]]:
        return [vars(entry) | {"assessment": entry.assessment.to_json()} for entry in entries]

    return {
        "student": {name: value for name, value in vars(submission.student).items() if name != "files"},
        "stamp": submission.stamp,
        "entries": plain(submission.entries),
        "candidates": plain(submission.candidates),
    }


def _revived(stored: dict[str, Any]) -> Submission:
    def entries(name: str) -> list[Entry]:
        return [Entry(**e | {"assessment": Assessment.from_json(e["assessment"])}) for e in stored[name]]

    return Submission(
        Student(**stored["student"]), entries("entries"), stored["stamp"], entries("candidates")
    )
