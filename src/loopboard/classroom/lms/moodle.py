"""Moodle: `Ann Smith_11_assignsubmission_file` is the name and the id of a participant, or of a group."""

import html
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from loopboard.classroom.lms.system import FILE, TEXT, Column, Person, Place, Row, Stamp, System, words_in
from loopboard.classroom.lms.table import Table, number_in, written
from loopboard.wording import Message

_NAME = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_(?P<kind>[a-z]+)(?:_(?P<own>.*))?")
_NO_GROUP = "0"  # the folder of those who are in no group has no id
_PARTICIPANT = re.compile(r"\D*[^\d\s#]\D*?(\d+)")  # "Participant 17", in any language
_DATE = re.compile(r"-|(?=.*\d{4})(?=.*\d[:.h] ?\d\d).{,80}")
_NO = set("no nein non não nee nej nei nie ne nem nu ei ez hayır нет ні όχι לא لا いいえ 否 아니요".split())
_CODE_PAGES = [f"cp{number}" for number in (*range(1250, 1259), 874, 932, 936, 949, 950)]


class Moodle(System):
    """A worksheet's headings may be in any language, so its columns are known by their order and cells."""

    name, title = "moodle", "Moodle"
    exports_one_assignment = True
    takes_extra_credit = False

    def stamp(self, name: str) -> Stamp | None:
        if not (match := _NAME.fullmatch(name)):
            return None
        kind = TEXT if match["kind"] == "onlinetext" else FILE
        return Stamp(match["id"] or _NO_GROUP, match["name"], match["own"] or "", kind)

    def made(self, table: Table) -> bool:
        people = _people(table)
        if len(list(filter(None, table.heads))) < 3 or _PARTICIPANT.fullmatch(table.heads[_id_column(table)]):
            return False
        prefixes = {table.cell(line, _id_column(table)).rstrip("0123456789").casefold() for line in people}
        return len(prefixes) == 1 and (table.find("Identifier") is not None or bool(self.columns(table)))

    def columns(self, table: Table) -> list[Column]:
        """The grade comes just before the maximum or the scale, which is the same in each row."""
        people = _people(table)
        cells = [{table.cell(line, at) for line in people} for at in range(len(table.heads))]
        steady = {at: min(texts) for at, texts in enumerate(cells) if len(texts) == 1 and at > 1}
        maxima = {at: number for at, text in steady.items() if (number := number_in(text)) is not None}
        grade, scale = table.find("Grade"), table.find("Scale")
        if grade is not None and scale is None:
            most = table.find("Maximum grade") or grade + 1
            given = (number_in(table.cell(line, most)) for line in people)
            return [Column(grade, table.heads[grade], out_of=next(filter(None, given), None))]
        found = [
            Column(at - 1, table.heads[at - 1], out_of=most)
            for at, most in maxima.items()
            if at + 1 not in maxima  # everyone may already have one grade
            and all(number_in(text) is not None for text in cells[at - 1] if text)
        ]
        if scale is None:
            lists = {at: text.splitlines() for at, text in steady.items() if len(text.splitlines()) > 1}
            scale = next((at for at, labels in lists.items() if cells[at - 1] <= {"", *labels}), None)
        if scale is None:
            return found
        problem = Message("gradebook.scale", labels=max(cells[scale], default="").splitlines())
        return [Column(scale - 1, table.heads[scale - 1], problem=problem)]

    def rows(self, table: Table, column: Column) -> list[Row]:
        is_english = table.find("Identifier") is not None  # under blind marking there are no names
        name, status = table.find("Full name") if is_english else 1, table.find("Status")
        named = table.find("Grade can be changed")
        may_change = [column.at + 2, column.at + 3] if named is None else [named]
        rows = []
        for line, id in _people(table).items():
            row = Row(line, id, table.cell(line, name), table.cell(line, column.at))
            row.other_ids = [table.cell(line, table.find(head)) for head in ("Email address", "ID number")]
            said = words_in(table.cell(line, status))
            row.late, row.is_draft = "late" in said, "draft" in said
            if any(table.cell(line, at).casefold() in _NO for at in may_change):
                row.closed = Message("gradebook.locked")
            rows.append(row)
        return rows

    def places(self, table: Table, column: Column, rows: list[Row], people: Sequence[Person]) -> list[Place]:
        """A group's folder looks like a participant's, and its id may be some participant's too."""
        by_id = {row.id: row for row in rows}
        group = _group_column(table, column, rows, people)
        if group is not None:
            return _by_group(table, group, rows, people)
        agree = [_agrees(table, by_id[id], name) for id, name in people if id in by_id]
        if 2 * sum(agree) < len(agree):
            return [Place(why_not=Message("gradebook.maybe-groups")) for _ in people]
        return super().places(table, column, rows, people)

    def upload(self, table: Table, column: Column, grades: Sequence[tuple[Row, float]]) -> list[list[str]]:
        """The importer wants the date too, by which it skips a grade that has changed since."""
        named = table.find("Last modified (grade)")
        after = range(column.at + 2, len(table.heads))
        dates = [at for at in after if all(_DATE.fullmatch(table.cell(row.line, at)) for row, _ in grades)]
        dates, ids = dates if named is None else [named], _id_column(table)
        return [[table.heads[at] for at in (ids, column.at, *dates)]] + [
            [table.cell(row.line, ids), written(grade), *(table.cell(row.line, at) for at in dates)]
            for row, grade in grades
        ]

    def why_refused(self, upload: list[list[str]]) -> Message | None:
        return Message("gradebook.no-dates") if len(upload[0]) < 3 else None


def _id_column(table: Table) -> int:
    return table.find("Identifier") or 0


def _people(table: Table) -> dict[int, str]:
    """Each participant's id, by line."""
    at = _id_column(table)
    return {line: match[1] for line in table.lines if (match := _PARTICIPANT.fullmatch(table.cell(line, at)))}


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _as_folders(name: str) -> set[str]:
    """What Moodle makes of a name, with and without escaping it first."""
    forms = (name, html.escape(name, quote=False))
    return {_plain(re.sub(r"[&<>\"`|':\\/]", "", form.replace("_", " "))) for form in forms}


def _group_column(table: Table, column: Column, rows: list[Row], people: Sequence[Person]) -> int | None:
    if (named := table.find("Group")) is not None:
        return named
    names = {_plain(person.name) for person in people} - {n for row in rows for n in _as_folders(row.name)}
    for at in range(2, column.at):
        if any(names & _as_folders(table.cell(row.line, at)) for row in rows):
            return at
    return None


def _by_group(table: Table, at: int, rows: list[Row], people: Sequence[Person]) -> list[Place]:
    """The worksheet has no group's id, so only the very name will do, and only if it is one group's."""
    members: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        for name in _as_folders(table.cell(row.line, at)):
            members[name].append(row)
    folders = Counter(_plain(person.name) for person in people)
    places = []
    for id, name in ((person.id, _plain(person.name)) for person in people):
        groups = {table.cell(row.line, at) for row in members.get(name, ())}
        own = [_as_folders(table.cell(row.line, at)) for row in rows if row.id == id]
        if not groups and any(name.startswith(f"{group}-") for forms in own for group in forms):
            places.append(Place([id]))  # older versions give each member a copy, as Group-Name_id
        elif not table.is_unicode and not name.isascii():
            places.append(Place(why_not=Message("gradebook.group-misread")))
        elif len(groups) == 1 and folders[name] == 1:
            places.append(Place([row.id for row in members[name]], is_group=True))
        else:
            places.append(Place(why_not=Message("gradebook.group-unclear", twice=bool(groups))))
    return places


def _agrees(table: Table, row: Row, name: str) -> bool:
    """A name can stop a mark, but gives none. Under blind marking, it is the word for a participant."""
    said = f"{table.cell(row.line, _id_column(table)).rstrip('0123456789')} {row.name}"
    readings = [said]
    if not table.is_unicode:
        data = said.encode(table.encoding, "surrogateescape")
        readings = [data.decode(page, "replace") for page in _CODE_PAGES]
    words = set(words_in(name))
    return any(words & set(words_in(form)) for reading in readings for form in _as_folders(reading))
