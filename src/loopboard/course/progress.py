"""What a learner has done in the lessons, kept in one file in their folder."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from loopboard.course.shared_file import SharedFile, build

FILE_NAME = "loopboard-progress.json"


@dataclass
class Record:
    attempts: int = 0
    passed_at: str = ""  # the first pass
    help: int = 0  # stages of help that were opened
    saw_solution: bool = False  # before passing
    code: str = ""  # the latest answer, right or wrong
    passing_code: str = ""


@dataclass
class Work:
    exercises: dict[str, Record] = field(default_factory=dict)
    carried_over: list[str] = field(default_factory=list)  # those begun in the course's first edition


class Progress(SharedFile[Work]):
    format = 1

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME)

    def records(self) -> dict[str, Record]:
        return self.read().exercises

    def get(self, name: str) -> Record:
        return self.records().get(name, Record())

    def note_attempt(self, name: str, passed: bool, code: str = "") -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")

        def change(record: Record) -> None:
            record.attempts += not code or code != record.code  # Run All isn't a new attempt
            record.code = code
            if passed:
                record.passed_at, record.passing_code = record.passed_at or now, code

        self._save(name, change)

    def note_help(self, name: str, stages: int, solution: bool) -> None:
        def change(record: Record) -> None:
            record.help = max(record.help, stages)
            record.saw_solution |= solution and not record.passed_at

        self._save(name, change)

    def _save(self, name: str, change: Callable[[Record], None]) -> None:
        self.save(lambda work: change(work.exercises.setdefault(name, Record())))

    def _empty(self) -> Work:
        return Work()

    def _parsed(self, stored: dict[str, Any]) -> Work:
        """The first edition neither writes `carried_over` nor minds it."""
        records = build(dict[str, Record], stored["exercises"])
        return Work(records, build(list[str], stored.get("carried_over", list(records))))

    def _stored(self, contents: Work) -> dict[str, Any]:
        return asdict(contents)
