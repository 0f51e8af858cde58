"""`loopboard grade`, from its arguments to its summary."""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from loopboard.classroom import gradebook, reports
from loopboard.classroom.batch import Batch, Entry, by_student
from loopboard.classroom.gradebook import Gradebook
from loopboard.classroom.options import Options
from loopboard.course.course import Course
from loopboard.errors import UserError
from loopboard.marking.assessment import GRADED, REVIEW, UNMARKED
from loopboard.marking.rubric import Rubric
from loopboard.phrases import count_of
from loopboard.publishing.slides import write_for_students


def grade(rubric: Rubric, paths: Sequence[Path], out: Path, jobs: int, options: Options) -> int:
    # First, so that a wrong file is refused before the wait.
    book = gradebook.load(options, rubric.title, rubric.all_points)
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. Name a folder for the results.")
    if any(path.resolve() == out.resolve() for path in paths):
        raise UserError("The results need a folder of their own, apart from the submissions.")
    try:
        with contextlib.ExitStack() as open_files:
            batch = Batch(rubric, paths, out, open_files, options)
            if not batch.students:
                raise UserError("There are no files there to mark.")
            if book:
                book.match(batch.students)
            out.mkdir(parents=True, exist_ok=True)
            with _bar(len(batch.students), "Marks") as bar:
                entries = batch.mark_all(jobs, bar.update)
        notes = _write_results(batch, entries, book)
        faulty = [entry for entry in entries if entry.assessment.awaits_a_cause]
        if faulty and not batch.was_stopped:
            print(f"The marks are ready in {out.resolve()}. Causes follow, and change no mark.", flush=True)
            with _bar(len(faulty), "Causes") as bar:
                batch.explain_all(faulty, jobs, bar.update)
            batch.read_decisions(entries)
            notes = _write_results(batch, entries, book)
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


def _write_results(batch: Batch, entries: Sequence[Entry], book: Gradebook | None) -> list[str]:
    """Gives what there is to say about the gradebook."""
    reports.write_all(batch, entries)
    course = Course.load()
    lessons = map(course.lesson, reports.lessons_needed(batch.rubric, entries))
    write_for_students(batch.out / "lessons", course, lessons)
    marks = [gradebook.Mark(group[0].student, group[0].total(batch.rubric)) for group in by_student(entries)]
    return [*batch.roster.notes, *gradebook.write(batch.out, book, marks).notes]


def _summary(entries: Sequence[Entry]) -> Iterator[str]:
    counts = Counter(entry.assessment.status for entry in entries)
    yield (
        f"{count_of(len(entries), 'file')}: {counts[GRADED]} graded, {counts[REVIEW]} for review, "
        f"{counts[UNMARKED]} not marked."
    )
    if waiting := sum(bool(group[0].to_settle()) for group in by_student(entries)):
        yield f"{count_of(waiting, 'student needs', 'students need')} a decision from you, in decisions.csv."
