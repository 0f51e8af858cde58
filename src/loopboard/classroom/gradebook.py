"""Puts marks in a gradebook: the export filled in, the file to upload, and the list of what changed."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from loopboard.classroom import matching, spreadsheets
from loopboard.classroom.ledger import Ledger
from loopboard.classroom.lms import exports
from loopboard.classroom.lms.system import Place, Row, words_in
from loopboard.classroom.lms.table import number_in, written
from loopboard.classroom.options import Options
from loopboard.classroom.students import Student
from loopboard.errors import UserError
from loopboard.marking.rubric import rounded
from loopboard.storage import write_atomically
from loopboard.wording import Message

FILLED, UPLOAD, CHANGES = "gradebook-filled.csv", "gradebook-upload.csv", "gradebook-changes.csv"
ADDED, REPLACED, SAME, HELD, NO_MARK = "added", "replaced", "same", "held", "no mark"
_LISTED = ("student", "id", "old", "new", "outcome", "why")


class Mark(NamedTuple):
    student: Student
    total: float | None
    confirmed: bool = False  # that it may be above the maximum
    doubt: str = ""  # another reason to hold it until it is confirmed
    is_provisional: bool = False  # a decision that is still to be made may change it


class Change(NamedTuple):
    student: str
    id: str
    old: str
    new: str
    outcome: str
    why: str = ""
    key: str = ""  # the Student's, if anyone handed in
    is_outdated: bool = False  # it keeps a grade of ours, which is no longer the student's mark

    @property
    def is_entered(self) -> bool:
        return self.outcome in (ADDED, REPLACED, SAME)

    @property
    def is_lowered(self) -> bool:
        old, new = number_in(self.old), number_in(self.new)
        return self.outcome == REPLACED and old is not None and new is not None and new < old


@dataclass
class Result:
    notes: list[str] = field(default_factory=list)
    upload: Path | None = None
    filled: Path | None = None
    changes: Path | None = None
    rows: list[Change] = field(default_factory=list)

    @property
    def held(self) -> list[Change]:
        return [row for row in self.rows if row.outcome == HELD]


class Gradebook:
    def __init__(self, path: Path, options: Options, title: str, most: float) -> None:
        self.options, self.title, self.most = options, title, most
        self.export = exports.read(path, title, options.column)
        self.heading, self.out_of = self.export.heading, self.export.column.out_of
        if self.out_of not in (None, most) and options.rescale != "no":
            if not (options.rescale and self.out_of and most):
                raise UserError(str(Message("gradebook.other-maximum", book=self)))
        self._pairs = matching.pairs_in(options.match)

    def match(self, students: Sequence[Student]) -> list[Place]:
        """Where each one's mark goes. Refuses a gradebook that isn't this class's."""
        places = matching.places(self.export, students, self._pairs)
        rows = {row.id: row for row in self.export.rows}
        for student, place in zip(students, places, strict=True):
            student.late |= any(rows[id].late for id in place.rows)
            if place.is_group:
                student.members = [exports.legible(rows[id].name or id) for id in place.rows]
        return places

    def grade_for(self, total: float) -> float:
        if self.options.rescale == "yes" and self.out_of and self.most:
            total = total * self.out_of / self.most
        return round(total, 2)

    def why_held(self, mark: Mark, grade: float, row: Row, is_ours: bool) -> Message | None:
        most = self.out_of or self.most
        is_above = grade > most or (mark.total or 0) > self.most
        if row.closed:
            return row.closed
        if self.out_of and grade > most and not self.export.system.takes_extra_credit:
            return Message("gradebook.never-above", most=most, system=self.export.system.title)
        if (is_above or mark.doubt) and not (mark.confirmed or self.options.extra_credit):
            return Message("gradebook.above", most=most if grade > most else self.most, doubt=mark.doubt)
        if row.grade and number_in(row.grade) != grade and not (is_ours or self.options.replace_grades):
            return Message("gradebook.not-ours", title=self.title)
        return None


def load(options: Options, title: str, most: float) -> Gradebook | None:
    """Call it before marking, so that a wrong file is refused before the wait."""
    return Gradebook(options.gradebook, options, title, most) if options.gradebook else None


def write(out: Path, book: Gradebook | None, marks: Sequence[Mark]) -> Result:
    """Without a gradebook it removes the files of an earlier run, which would look current."""
    if book and book.export.path.resolve() in ((out / UPLOAD).resolve(), (out / CHANGES).resolve()):
        raise UserError(str(Message("gradebook.our-own", path=book.export.path)))
    old = [out / name for name in (UPLOAD, CHANGES, FILLED) if (out / name).exists()]
    for path in old:
        if not book or path.name != FILLED:  # which may be the one that was read
            path.unlink()
    if not book:
        return Result([str(Message("gradebook.removed", names=[path.name for path in old]))] if old else [])

    export, students = book.export, [mark.student for mark in marks]
    places = book.match(students)
    ledger = Ledger(out, f"{book.title}|{export.system.name}|{export.column.id or export.column.title}")
    result, grades = Result(filled=out / FILLED, changes=out / CHANGES), []
    for change, rows, grade in _changes(book, marks, places, ledger):
        result.rows.append(change)
        if change.is_entered:
            grades += [(row, grade) for row in rows]
        if change.outcome in (ADDED, REPLACED):
            ledger.add(change.id, grade)
    ledger.save()  # first, so that no grade is uploaded that we wouldn't know again

    comma = export.table.uses_decimal_comma
    cells = {row.line: written(grade, comma) for row, grade in grades if number_in(row.grade) != grade}
    write_atomically(out / FILLED, export.table.changed(export.column.at, cells))
    spreadsheets.write(out / CHANGES, [_LISTED, *map(_for_a_spreadsheet, result.rows)])
    strangers = [(s, place) for s, place in zip(students, places, strict=True) if matching.is_open(place)]
    taken = {id for place in places for id in place.rows}
    advice = _suggest(out, book, strangers, taken) if strangers else None
    result.notes = list(map(str, _notes(book, result, advice)))
    if grades:
        result.upload = out / UPLOAD
        result.notes += _write_upload(result.upload, export, list({r.id: (r, g) for r, g in grades}.values()))
    return result


def _suggest(
    out: Path, book: Gradebook, strangers: Sequence[tuple[Student, Place]], taken: set[str]
) -> Message:
    path = (out / matching.FILE_NAME).resolve()
    is_in_use = any(Path(each).resolve() == path for each in book.options.match)
    matching.suggest(path, strangers, [row for row in book.export.rows if row.id not in taken], is_in_use)
    return Message("gradebook.suggested", path=path, is_in_use=is_in_use, has_others=bool(book.options.match))


def _changes(
    book: Gradebook, marks: Sequence[Mark], places: Sequence[Place], ledger: Ledger
) -> Iterator[tuple[Change, list[Row], float]]:
    by_id = defaultdict(list)  # a row may be there twice
    for row in book.export.rows:
        by_id[row.id].append(row)
    for mark, place in zip(marks, places, strict=True):
        student, grade = mark.student, book.grade_for(mark.total or 0)
        new = "" if mark.total is None else written(grade)
        if not place.rows:
            why = str(place.why_not or Message("gradebook.no-row", id=student.lms_id))
            yield (
                Change(student.name, student.lms_id, "", new, HELD if new else NO_MARK, why, student.key),
                [],
                0,
            )
        for id in place.rows:
            rows = by_id.pop(id)
            row = max(rows, key=lambda row: bool(row.grade))
            is_named_otherwise = row.name and set(words_in(row.name)) != set(words_in(student.own_name))
            name = (
                f"{row.name or id} ({student.name})" if place.is_group or is_named_otherwise else student.name
            )
            change = Change(exports.legible(name), id, row.grade, new, NO_MARK, key=student.key)
            reasons = (book.why_held(mark, grade, each, ledger.has(id, each.grade)) for each in rows)
            if not new:
                change = change._replace(why=str(Message("gradebook.no-total")))
            elif held := next(filter(None, reasons), None):
                change = change._replace(outcome=HELD, why=str(held))
            elif number_in(row.grade) == grade:
                change = change._replace(outcome=SAME)
            else:
                change = change._replace(outcome=REPLACED if row.grade else ADDED)
            if change.is_entered and row.is_draft:
                change = change._replace(why=str(Message("gradebook.draft")))
            elif change.is_entered and mark.is_provisional:
                change = change._replace(why=str(Message("gradebook.provisional")))
            is_left = change.outcome in (HELD, NO_MARK) and change.new != written(number_in(row.grade) or 0)
            yield change._replace(is_outdated=is_left and ledger.has(id, row.grade)), rows, grade
    for id, (row, *_) in by_id.items():
        name, why = exports.legible(row.name or id), str(Message("gradebook.nothing-in"))
        yield Change(name, id, row.grade, "", NO_MARK, why, is_outdated=ledger.has(id, row.grade)), [], 0


def _for_a_spreadsheet(change: Change) -> list[object]:
    def number(text: str) -> object:
        value = number_in(text)
        return text if value is None else rounded(value)

    id = (
        int(change.id) if change.id.isdecimal() and change.id[0] != "0" and len(change.id) < 12 else change.id
    )
    why = f"{change.why} {Message('gradebook.still-there')}" if change.is_outdated else change.why
    return [change.student, id, number(change.old), number(change.new), change.outcome, why]


def _write_upload(path: Path, export: exports.Export, grades: Sequence[tuple[Row, float]]) -> list[str]:
    """With commas, however the export has been saved since. Gives what there is to say about it."""
    system, table, text = export.system, export.table, io.StringIO()
    rows = system.upload(table, export.column, grades)
    csv.writer(text, quoting=csv.QUOTE_ALL if system.upload_quotes_all else csv.QUOTE_MINIMAL).writerows(rows)
    data = text.getvalue().encode("utf-8" if table.is_unicode else table.encoding, "surrogateescape")
    write_atomically(path, data)
    notes = [Message("gradebook.upload", path=path.resolve(), system=system.title), system.why_refused(rows)]
    if not (table.is_unicode or data.isascii()):
        notes.append(Message("gradebook.code-page"))
    return [str(note) for note in notes if note]


def _notes(book: Gradebook, result: Result, advice: Message | None) -> Iterator[Message]:
    counts = Counter(row.outcome for row in result.rows)
    yield Message("gradebook.filled", book=book, counts=counts, heading=exports.legible(book.heading))
    for is_entered, rows in ((False, result.held), (True, [row for row in result.rows if row.is_entered])):
        names = defaultdict(list)
        for row in rows:
            if row.why:
                names[row.why].append(row.student)
        for why, those in list(names.items())[:6]:
            yield Message("gradebook.remark", is_entered=is_entered, names=those, why=why)
    if lowered := [row for row in result.rows if row.is_lowered]:
        yield Message("gradebook.lowered", rows=lowered)
    if outdated := [row.student for row in result.rows if row.is_outdated]:
        yield Message("gradebook.outdated", names=outdated)
    if advice:
        yield advice
    if result.changes:
        yield Message("gradebook.listed", path=result.changes.resolve())
