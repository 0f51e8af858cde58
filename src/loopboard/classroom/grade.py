"""`loopboard grade`, from its arguments to its summary."""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from loopboard.classroom import reports
from loopboard.classroom.batch import Batch, Entry, by_student
from loopboard.classroom.gradebook import Gradebook
from loopboard.course.course import Course
from loopboard.errors import UserError
from loopboard.marking.assessment import GRADED, REVIEW, UNMARKED
from loopboard.marking.rubric import Rubric
from loopboard.phrases import count_of
from loopboard.publishing.slides import write_for_students
from loopboard.storage import write_atomically

_FILLED = "gradebook-filled.csv"


def grade(rubric: Rubric, paths: Sequence[Path], out: Path, jobs: int, book: Path | None, column: str) -> int:
    # First, so that a wrong file is refused before the wait.
    gradebook = Gradebook(book, rubric.title, column) if book else None
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. Name a folder for the results.")
    if any(path.resolve() == out.resolve() for path in paths):
        raise UserError("The results need a folder of their own, apart from the submissions.")
    try:
        with contextlib.ExitStack() as open_files:
            batch = Batch(rubric, paths, out, open_files)
            if not batch.students:
                raise UserError("There are no files there to mark.")
            out.mkdir(parents=True, exist_ok=True)
            with _bar(len(batch.students), "Marks") as bar:
                entries = batch.mark_all(jobs, bar.update)
        notes = _write_results(batch, entries, gradebook)
        faulty = [entry for entry in entries if entry.assessment.awaits_a_cause]
        if faulty and not batch.was_stopped:
            print(f"The marks are ready in {out.resolve()}. Causes follow, and change no mark.", flush=True)
            with _bar(len(faulty), "Causes") as bar:
                batch.explain_all(faulty, jobs, bar.update)
            batch.read_decisions(entries)
            notes = _write_results(batch, entries, gradebook)
    except OSError as error:
        where = error.filename2 or error.filename or out
        raise UserError(
            f"Can't write {where}: {error.strerror}. If it is open, close it and run this again."
        ) from None
    print("\n".join([*_summary(entries), *notes, f"Open {out.resolve() / 'class.html'}"]))
    if batch.was_stopped:
        print("Stopped early. Run the same command again to go on.")
    return 130 if batch.was_stopped else 0


def _bar(total: int, title: str) -> tqdm:
    return tqdm(total=total, desc=title, unit=" students", mininterval=0.1 if sys.stderr.isatty() else 10)


def _write_results(batch: Batch, entries: Sequence[Entry], gradebook: Gradebook | None) -> list[str]:
    """Gives what there is to say about the gradebook."""
    reports.write_all(batch, entries)
    course = Course.load()
    lessons = map(course.lesson, reports.lessons_needed(batch.rubric, entries))
    write_for_students(batch.out / "lessons", course, lessons)
    return list(_fill(gradebook, batch.rubric, entries, batch.out)) if gradebook else []


def _summary(entries: Sequence[Entry]) -> Iterator[str]:
    counts = Counter(entry.assessment.status for entry in entries)
    yield (
        f"{count_of(len(entries), 'file')}: {counts[GRADED]} graded, {counts[REVIEW]} for review, "
        f"{counts[UNMARKED]} not marked."
    )
    if waiting := sum(bool(group[0].to_settle()) for group in by_student(entries)):
        yield f"{count_of(waiting, 'student needs', 'students need')} a decision from you, in decisions.csv."


def _fill(gradebook: Gradebook, rubric: Rubric, entries: Sequence[Entry], out: Path) -> Iterator[str]:
    counted = [group[0] for group in by_student(entries)]
    totals = {e.student.lms_id: total for e in counted if (total := e.total(rubric)) is not None}
    write_atomically(out / _FILLED, gradebook.filled(totals))
    names = {entry.student.name: entry.student.lms_id for entry in counted}
    yield from gradebook.notes(totals, names, rubric.all_points)
    yield f"Upload {out.resolve() / _FILLED} once style and flags are settled."
