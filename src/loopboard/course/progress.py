"""What a learner has done in the lessons, kept in one file in their folder."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from loopboard.course.shared_file import SharedFile, build

FILE_NAME = "loopboard-progress.json"
FORMAT = 2


@dataclass
class Record:
    attempts: int = 0
    passed_at: str = ""  # the first pass
    help: int = 0  # stages of help that were opened
    saw_solution: bool = False  # before passing
    code: str = ""  # the latest answer, right or wrong
    passing_code: str = ""
    # Format 2 added the rest, which are stored only when they hold something.
    failures_since_pass: int = 0
    mistake: str = ""  # in the latest answer
    first_answer: str = ""  # to a question, as JSON, like the next two
    answer: str = ""
    passing_answer: str = ""

    @property
    def failures_in_a_row(self) -> int:
        return self.failures_since_pass if self.passed_at else self.attempts


_ALWAYS_STORED = ("attempts", "passed_at", "help", "saw_solution", "code", "passing_code")


@dataclass
class Place:
    """Where the learner last gave a new answer, or opened help."""

    exercise: str = ""
    at: str = ""


@dataclass
class Work:
    exercises: dict[str, Record] = field(default_factory=dict)
    carried_over: list[str] = field(default_factory=list)  # those begun in the course's first edition
    place: Place = field(default_factory=Place)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Work":
        """Either format. The first edition neither writes `carried_over` nor minds it."""
        records = build(dict[str, Record], stored["exercises"])
        carried_over = build(list[str], stored.get("carried_over", list(records)))
        return cls(records, carried_over, build(Place, stored.get("place", {})))


class Progress(SharedFile[Work]):
    format = FORMAT

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME)

    def records(self) -> dict[str, Record]:
        return self.read().exercises

    def get(self, name: str) -> Record:
        return self.records().get(name, Record())

    def note_attempt(
        self, name: str, passed: bool, code: str = "", answer: object = None, mistake: str | None = None
    ) -> None:
        """`code` is for an exercise, and `answer` for a question."""
        now, given = _now(), "" if answer is None else json.dumps(answer)

        def change(work: Work, record: Record) -> None:
            if not record.attempts:
                record.first_answer = given
            if not code or code != record.code:  # Run All isn't a new attempt
                record.attempts += 1
                record.failures_since_pass += bool(record.passed_at)
                record.mistake = mistake or ""
                work.place = Place(name, now)
            record.code, record.answer = code, given
            if passed:
                record.passed_at, record.passing_code = record.passed_at or now, code
                record.passing_answer, record.failures_since_pass, record.mistake = given, 0, ""

        self._save(name, change)

    def note_mistake(self, name: str, mistake: str | None) -> None:
        """Its name is found a moment after the verdict."""
        record = self.records().get(name)
        if mistake and record and record.mistake != mistake:
            self._save(name, lambda work, record: setattr(record, "mistake", mistake))

    def note_help(self, name: str, stages: int, solution: bool) -> None:
        now = _now()

        def change(work: Work, record: Record) -> None:
            record.help = max(record.help, stages)
            record.saw_solution |= solution and not record.passed_at
            work.place = Place(name, now)

        self._save(name, change)

    def _save(self, name: str, change: Callable[[Work, Record], None]) -> None:
        self.save(lambda work: change(work, work.exercises.setdefault(name, Record())))

    def _empty(self) -> Work:
        return Work()

    def _parsed(self, stored: dict[str, Any]) -> Work:
        return Work.from_json(stored)

    def _stored(self, contents: Work) -> dict[str, Any]:
        stored = asdict(contents)
        for name, record in stored["exercises"].items():
            stored["exercises"][name] = {k: v for k, v in record.items() if v or k in _ALWAYS_STORED}
        return stored


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
