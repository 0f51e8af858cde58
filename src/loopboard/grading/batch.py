"""A whole class: marking in parallel, remembering what is finished, and settling totals."""

import contextlib
import dataclasses
import hashlib
import json
import os
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from loopboard.grading import students
from loopboard.grading.collecting import collect
from loopboard.grading.decisions import Decision, Decisions
from loopboard.grading.isolation import Cancelled
from loopboard.grading.marker import mark
from loopboard.grading.marks import UNMARKED, Findings
from loopboard.grading.rubric import Rubric, tidy
from loopboard.grading.students import Student
from loopboard.storage import write_atomically

NOT_REACHED = "Marking was stopped before this one. Run the same command again."


@dataclass
class Entry:
    """One file's result. The evidence stays on disk, so a large class takes little memory."""

    student: Student
    file: str
    findings: Findings
    program: str = ""  # the fingerprint of its code
    is_spare: bool = False  # another of the student's files was marked
    decision: Decision = field(default_factory=Decision)

    @property
    def page(self) -> str:
        readable = re.sub(r"[^\w-]+", "-", self.student.name, flags=re.ASCII).strip("-")[:40]
        return f"feedback/{readable or 'student'}-{_fingerprint(self.student.name)[:6]}.html"

    def style(self, rubric: Rubric) -> float:
        return (
            rubric.suggested_style(self.findings)
            if self.decision.style is None
            else tidy(self.decision.style)
        )

    def total(self, rubric: Rubric) -> float | None:
        score = rubric.score(self.findings)
        if self.decision.total is not None:
            return tidy(self.decision.total)
        if self.decision.zero:
            return 0
        return None if score is None else tidy(score + self.style(rubric))

    def to_settle(self) -> list[str]:
        """What a person should look at."""
        decision, findings = self.decision, self.findings
        notes = []
        if decision.is_made and decision.program not in ("", self.program):
            notes.append(
                "The program has changed since your decision. Clear its `program` cell once you have looked."
            )
        if decision.total is None and not decision.zero and not self.is_spare:
            notes += [findings.reason] * bool(findings.reason)
            notes += [f"Line {f.line}: {f.what}" for f in findings.flags if decision.zero is None]
        return notes


class Batch:
    def __init__(self, rubric: Rubric, paths: Sequence[Path], out: Path, files: contextlib.ExitStack) -> None:
        self.rubric, self.out = rubric, out
        self.decisions = Decisions(out)
        self.students = students.group([(path, collect(path, out, files)) for path in paths])
        self.was_stopped = False
        self._stop = threading.Event()

    def mark_all(self, jobs: int, tick: Callable[[], object]) -> list[Entry]:
        """Ctrl-C stops it early, and the finished marks are kept."""
        with ThreadPoolExecutor(jobs) as pool:
            try:
                futures = []
                for student in self.students:
                    futures.append(pool.submit(self._mark, student))
                for future in as_completed(futures):
                    future.result()
                    tick()
            except KeyboardInterrupt:
                self.was_stopped = True
            finally:
                self._stop.set()
        results = [future.result() for future in futures] + list(
            map(self._mark, self.students[len(futures) :])
        )
        self.decisions.reload()  # it may have been edited meanwhile
        entries = [entry for result in results for entry in result]
        for entry in entries:
            entry.decision = self.decisions.about(entry.file, entry.student.name, entry.program)
        return entries

    def _mark(self, student: Student) -> list[Entry]:
        preferred = [file.label for file in student.files if self.decisions.about(file.label).use]
        choice = students.choose(student, self.rubric.name, preferred)
        entries = [
            Entry(student, label, Findings(UNMARKED, reason), is_spare=bool(choice.program))
            for label, reason in choice.reasons.items()
        ]
        if choice.program:
            program = "p" + _fingerprint(json.dumps([choice.source, choice.modules]))
            findings = self._recall(program) or self._find(program, choice)
            brief = [
                dataclasses.replace(x, screen="", typed=[], expected=[], actual=[], cause="", what="")
                for x in findings.losses
            ]
            entries.insert(
                0,
                Entry(
                    student,
                    choice.program.label,
                    dataclasses.replace(findings, screen="", losses=brief),
                    program,
                ),
            )
        return entries

    def _find(self, program: str, choice: students.Choice) -> Findings:
        with contextlib.suppress(Cancelled):
            if not self._stop.is_set():
                findings = mark(self.rubric.probes, choice.source, choice.modules, self._stop)
                kept = {"marker": _marker_version(), "source": choice.source, "findings": findings.as_json()}
                write_atomically(self._kept_at(program), json.dumps(kept), durable=False)
                return findings
        return Findings(UNMARKED, NOT_REACHED)

    def _kept_at(self, program: str) -> Path:
        return self.out / ".loopboard" / self.rubric.name / f"{program}.json"

    def _recall(self, program: str) -> Findings | None:
        return self.evidence(program)[1]

    def evidence(self, program: str) -> tuple[str, Findings | None]:
        """The source and the full findings, if this very marker has seen this very program."""
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            kept = json.loads(self._kept_at(program).read_text(encoding="utf-8"))
            if kept["marker"] == _marker_version():
                return kept["source"], Findings.from_json(kept["findings"])
        return "", None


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


def _fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:20]


@cache
def _marker_version() -> str:
    home = Path(__file__).parents[1]
    paths = sorted(path for part in ("grading", "running", "rules") for path in (home / part).rglob("*.py"))
    return _fingerprint("".join(path.read_text(encoding="utf-8") for path in paths))
