"""A whole class: marking in parallel, remembering what is finished, and settling totals."""

import contextlib
import dataclasses
import json
import os
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from loopboard.classroom import students
from loopboard.classroom.decisions import Decision, Decisions
from loopboard.classroom.kept import Kept, Shelf, fingerprint
from loopboard.classroom.options import Options
from loopboard.classroom.students import Student
from loopboard.games.registry import explain, mark
from loopboard.marking.assessment import UNMARKED, Assessment, Evidence
from loopboard.marking.rubric import Rubric, rounded
from loopboard.marking.sandbox.parent import Cancelled, started_ahead
from loopboard.wording import Message

Job = TypeVar("Job")
Result = TypeVar("Result")


@dataclass
class Entry:
    """One file's result. The evidence stays on disk, so a large class takes little memory."""

    student: Student
    file: str
    assessment: Assessment
    program: str = ""  # the fingerprint of its code
    is_spare: bool = False  # another of the student's files was marked
    decision: Decision = field(default_factory=Decision)

    @property
    def page(self) -> str:
        readable = re.sub(r"[^\w-]+", "-", self.student.name, flags=re.ASCII).strip("-")[:40]
        return f"feedback/{readable or 'student'}-{fingerprint(self.student.name)[:6]}.html"

    def style(self, rubric: Rubric) -> float:
        if self.decision.style is None:
            return rubric.suggested_style(self.assessment)
        return rounded(self.decision.style)

    def total(self, rubric: Rubric) -> float | None:
        score = rubric.score(self.assessment)
        if self.decision.total is not None:
            return rounded(self.decision.total)
        if self.decision.zero:
            return 0
        return None if score is None else rounded(score + self.style(rubric))

    def to_settle(self) -> list[str]:
        """What a person should look at."""
        decision, assessment = self.decision, self.assessment
        notes = []
        if decision.is_made and decision.program not in ("", self.program):
            notes.append(
                "The program has changed since your decision. Clear its `program` cell once you have looked."
            )
        if decision.total is None and not decision.zero and not self.is_spare:
            if assessment.reason:
                notes.append(str(assessment.reason))
            notes += [f"Line {f.line}: {f.what}" for f in assessment.flags if decision.zero is None]
        return notes


class Batch:
    def __init__(
        self, rubric: Rubric, paths: Sequence[Path], out: Path, files: contextlib.ExitStack, options: Options
    ) -> None:
        self.rubric, self.out = rubric, out
        self.decisions = Decisions(out)
        self.shelf = Shelf(out, rubric)
        self.roster = students.gather(paths, out, files, options)
        self.students = self.roster.students
        self.was_stopped = False
        self._stop = threading.Event()

    def mark_all(self, jobs: int, tick: Callable[[], object]) -> list[Entry]:
        """Ctrl-C stops it early, and the finished marks are kept."""
        results = self._in_parallel(self._mark, self.students, jobs, tick)
        entries = [entry for result in results for entry in result]
        self.read_decisions(entries)
        return entries

    def explain_all(self, entries: Sequence[Entry], jobs: int, tick: Callable[[], object]) -> None:
        """Looks for each one's cause. No mark changes."""
        self._in_parallel(self._explain, entries, jobs, tick)

    def read_decisions(self, entries: Sequence[Entry]) -> None:
        self.decisions.reload()  # it may have been edited meanwhile
        for entry in entries:
            entry.decision = self.decisions.about(entry.file, entry.student.name, entry.program)

    def _in_parallel(
        self, work: Callable[[Job], Result], inputs: Sequence[Job], jobs: int, tick: Callable[[], object]
    ) -> list[Result]:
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

    def _mark(self, student: Student) -> list[Entry]:
        preferred = [file.label for file in student.files if self.decisions.about(file.label).use]
        choice = students.choose(student, self.rubric.name, preferred)
        entries = [
            Entry(student, label, Assessment(UNMARKED, reason), is_spare=bool(choice.program))
            for label, reason in choice.reasons.items()
        ]
        if choice.program:
            program = "p" + fingerprint(json.dumps([choice.source, choice.modules]))
            kept = self.shelf.reusable(program)
            assessment = kept.assessment if kept else self._find(program, choice)
            entries.insert(0, Entry(student, choice.program.label, _in_brief(assessment), program))
        return entries

    def _find(self, program: str, choice: students.Choice) -> Assessment:
        with contextlib.suppress(Cancelled):
            if not self._stop.is_set():
                assessment = mark(self.rubric, choice.source, choice.modules, self._stop)
                self.shelf.keep(program, Kept(choice.source, choice.modules, assessment))
                return assessment
        return Assessment(UNMARKED, Message("files.not-reached"))

    def _explain(self, entry: Entry) -> None:
        kept = self.recall(entry.program)
        if kept and not self._stop.is_set():
            with contextlib.suppress(Cancelled):
                explain(self.rubric, kept.source, kept.modules, kept.assessment, self._stop)
                self.shelf.keep(entry.program, kept)
                entry.assessment = _in_brief(kept.assessment)

    def recall(self, program: str) -> Kept | None:
        return self.shelf.recall(program)


def _in_brief(assessment: Assessment) -> Assessment:
    brief = [dataclasses.replace(loss, evidence=Evidence(), retry=None) for loss in assessment.losses]
    return dataclasses.replace(assessment, screen="", losses=brief)


def by_student(entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    """The first of each student's entries is the one that counts."""
    groups: dict[int, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(id(entry.student), []).append(entry)
    for group in groups.values():
        yield sorted(group, key=lambda entry: (entry.decision.total is None, entry.is_spare))


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 8)
