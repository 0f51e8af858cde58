"""Made-up downloads and gradebooks, and a way to put marks through them without running the marker."""

import contextlib
import csv
import io
import zipfile
from pathlib import Path

from loopboard.classroom import gradebook, students
from loopboard.classroom.options import Options


def program(total=1):
    return f"total = {total}\nwhile input('Again? '):\n    pass\n"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))


def gather(*paths, assignment="angry-queens", **options):
    """The roster, and each student's Choice by key."""
    with contextlib.ExitStack() as files:
        roster = students.gather(list(map(Path, paths)), Path("out"), files, Options(**options))
        return roster, {student.key: students.choose(student, assignment) for student in roster.students}


def total_of(choice):
    return float(choice.source.split()[2]) if choice.program else None


def fill(*paths, book="book.csv", totals=None, confirmed=False, **options):
    """Each student's total is the one that their program names, unless `totals` has it."""
    loaded = gradebook.load(Options(gradebook=Path(book), **options), "Angry Queens", 50)
    roster, choices = gather(*paths)
    totals = totals or {key: total_of(choice) for key, choice in choices.items()}
    marks = [gradebook.Mark(student, totals.get(student.key), confirmed) for student in roster.students]
    return gradebook.write(Path("out"), loaded, marks)


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_bytes().decode("utf-8-sig"), newline="")))
