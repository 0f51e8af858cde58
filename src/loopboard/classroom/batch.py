"""A whole class: marking in parallel, and remembering what is finished."""

import contextlib
import dataclasses
import hashlib
import json
import os
import threading
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import TypeVar

from loopboard.classroom import students
from loopboard.classroom.kept import Kept, Shelf, fingerprint
from loopboard.classroom.results import Entry, Submission
from loopboard.classroom.steppers import Steppers
from loopboard.classroom.students import Student
from loopboard.errors import UserError
from loopboard.games.registry import explain, mark
from loopboard.marking.assessment import GRADED, UNMARKED, Assessment, Evidence
from loopboard.marking.rubric import Rubric
from loopboard.marking.sandbox.parent import Cancelled, started_ahead
from loopboard.wording import Message

_MOST_CANDIDATES = 6  # that are marked before one is chosen

Job = TypeVar("Job")
Done = TypeVar("Done")


class Batch:
    def __init__(self, rubric: Rubric, out: Path, starter: str = "", chosen: Collection[str] = ()) -> None:
        """`chosen` are files that the instructor has picked from among a student's."""
        self.rubric, self.shelf = rubric, Shelf(out, rubric)
        self._steppers = Steppers(out, rubric)
        self.was_stopped = False
        self._starters, self._chosen = [starter] if starter else [], chosen
        self._stop = threading.Event()

    def mark_all(
        self, everyone: Sequence[Student], jobs: int, tick: Callable[[], object]
    ) -> list[Submission]:
        """Ctrl-C stops it early, and the finished marks are kept."""
        return self._in_parallel(self._mark, everyone, jobs, tick)

    def to_explain(self, submissions: Sequence[Submission]) -> list[Entry]:
        entries = [entry for each in submissions for entry in each.candidates or each.entries[:1]]
        return [
            entry
            for entry in entries
            if entry.assessment.awaits_a_cause
            or (_lost_points(entry.assessment) and not self._steppers.has(entry.program))
        ]

    def explain_all(self, entries: Sequence[Entry], jobs: int, tick: Callable[[], object]) -> None:
        """Looks for each one's cause, and records it on the inputs that lost points. No mark changes."""
        self._in_parallel(self._explain, entries, jobs, tick)

    def _in_parallel(
        self, work: Callable[[Job], Done], inputs: Sequence[Job], jobs: int, tick: Callable[[], object]
    ) -> list[Done]:
        futures = []
        with started_ahead(), ThreadPoolExecutor(jobs) as pool:
            try:
                for each in inputs:
                    futures.append(pool.submit(work, each))
                for future in as_completed(futures):
                    future.result()
                    tick()
            except KeyboardInterrupt:
                self.was_stopped = True
                self._stop.set()
            except BaseException:
                self._stop.set()
                raise
        return [future.result() for future in futures] + list(map(work, inputs[len(futures) :]))

    def _mark(self, student: Student) -> Submission:
        choice = self._choose(student)
        entries = [
            Entry(label, Assessment(UNMARKED, reason), is_spare=bool(choice.program))
            for label, reason in choice.reasons.items()
        ]
        rivals = [label for label, reason in choice.reasons.items() if reason.key == "files.candidates"]
        picked = [file.label for file in student.files if file.label in self._chosen]
        candidates = []
        for label in dict.fromkeys([*rivals[:_MOST_CANDIDATES], *picked]):
            other = self._choose(student, label)
            if other.program and other.program.label == label and other.program != choice.program:
                candidates.append(self._entry(label, other))
        if choice.program:
            entries.insert(0, self._entry(choice.program.label, choice))
            candidates = [entries[0], *candidates] if candidates else []
        for entry in [*entries, *candidates]:
            entry.is_candidate = entry.file in [*rivals, *(each.file for each in candidates)]
        entries.sort(key=lambda entry: (not entry.program, not entry.is_candidate))
        entries = entries or [Entry("", Assessment(UNMARKED, Message("files.none-usable", reasons={})))]
        return Submission(student, entries, entries[0].program or _stamp_of_files(student), candidates)

    def _choose(self, student: Student, *preferred: str) -> students.Choice:
        return students.choose(student, self.rubric.name, preferred, starters=self._starters)

    def _entry(self, label: str, choice: students.Choice) -> Entry:
        program = "p" + fingerprint(json.dumps([choice.source, choice.modules]))
        kept = self.shelf.reusable(program)
        return Entry(label, _in_brief(kept.assessment if kept else self._find(program, choice)), program)

    def _find(self, program: str, choice: students.Choice) -> Assessment:
        with contextlib.suppress(Cancelled):
            if not self._stop.is_set():
                assessment = mark(self.rubric, choice.source, choice.modules, self._stop)
                self.shelf.keep(program, Kept(choice.source, choice.modules, assessment))
                return assessment
        return Assessment(UNMARKED, Message("files.not-reached"))

    def _explain(self, entry: Entry) -> None:
        kept = self.shelf.recall(entry.program)
        if kept and not self._stop.is_set():
            with contextlib.suppress(Cancelled):
                explain(self.rubric, kept.source, kept.modules, kept.assessment, self._stop)
                if _lost_points(kept.assessment):
                    self._steppers.record(entry.program, kept, self._stop)
                self.shelf.keep(entry.program, kept)
                entry.assessment = _in_brief(kept.assessment)


def _lost_points(assessment: Assessment) -> bool:
    return assessment.status == GRADED and bool(assessment.losses)


def _stamp_of_files(student: Student) -> str:
    """For work with no one program."""
    digests = set()
    for file in student.files:
        with contextlib.suppress(UserError):
            digests.add(hashlib.sha256(file.found.read()).hexdigest())
    return "f" + fingerprint(" ".join(sorted(digests)))


def _in_brief(assessment: Assessment) -> Assessment:
    brief = [dataclasses.replace(loss, evidence=Evidence(), retry=None) for loss in assessment.losses]
    return dataclasses.replace(assessment, screen="", losses=brief)


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 8)
