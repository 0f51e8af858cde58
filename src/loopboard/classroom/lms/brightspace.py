"""Brightspace: `12345-67890 - Ann Smith - Mar 1, 2026 1015 AM - q.py`: a user's id, then the assignment's."""

import re
from collections import Counter
from collections.abc import Sequence

from loopboard.classroom.lms.system import Column, Person, Place, Row, Stamp, System, words_in
from loopboard.classroom.lms.table import Table, number_in, written
from loopboard.wording import Message

_NAME = re.compile(
    r"(?P<id>\d+)-(?P<assignment>\d+) - (?P<name>.+?) ?- "
    r"(?P<when>(?:(?! - ).)*\b20\d\d\b(?:(?! - ).)*)(?: - (?P<own>.+))?"
)
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_TIME = r",? (?P<hour>\d\d?)[:_.]?(?P<minute>\d\d)(?: ?(?P<half>[ap])\.?m\.?)?"
_DATES = [
    re.compile(r"(?P<month>[a-z]+)\.? (?P<day>\d\d?),? (?P<year>\d{4})" + _TIME),
    re.compile(r"(?P<day>\d\d?) (?P<month>[a-z]+)\.?,? (?P<year>\d{4})" + _TIME),
]
_HEADING = re.compile(r"(?is)(?P<title>.*?)\s+(?P<kind>Points Grade|Grade Symbol)\s*(?:<(?P<about>.*)>)?")
_OWN_ID = re.compile(r"\b[A-Za-z]*\d{5,}\b")  # some institutions put theirs beside the name
_END = "End-of-Line Indicator"


class Brightspace(System):
    name, title = "brightspace", "Brightspace"

    def stamp(self, name: str) -> Stamp | None:
        if not (match := _NAME.fullmatch(name)):
            return None
        stamp = Stamp(match["id"], match["name"], match["own"] or "", assignment=match["assignment"])
        return stamp._replace(attempt=match["when"], order=_moment(match["when"]))

    def made(self, table: Table) -> bool:
        return bool(_id_columns(table)) and (table.find(_END) is not None or bool(self.columns(table)))

    def columns(self, table: Table) -> list[Column]:
        columns = []
        for at, head in enumerate(table.heads):
            if match := _HEADING.fullmatch(head):
                most = re.search(r"(?i)Max ?Points:? ?([\d.,]+)", match["about"] or "")
                shown = re.search(r"(?i)Grade Symbol|Pass ?/? ?Fail", f"{match['kind']} {match['about']}")
                problem = Message("gradebook.not-points", shown=shown[0]) if shown else None
                columns.append(Column(at, match["title"], "", number_in(most[1] if most else ""), problem))
        return columns

    def rows(self, table: Table, column: Column) -> list[Row]:
        keys, names = _id_columns(table), [table.find("First Name"), table.find("Last Name")]
        rows = []
        for line in table.lines:
            if ids := [id for at in keys if (id := table.cell(line, at).removeprefix("#"))]:
                name = " ".join(table.cell(line, at) for at in names).strip()
                row = Row(line, ids[0], name, table.cell(line, column.at), ids[1:])
                row.closed = Message("gradebook.excused") if row.grade.casefold() == "exempt" else None
                rows.append(row)
        return rows

    def places(self, table: Table, column: Column, rows: list[Row], people: Sequence[Person]) -> list[Place]:
        """The id in a file's name is Brightspace's own, which an export needn't hold.

        So one that is found there may be chance, unless the name agrees or the whole class is found.
        For a name that two rows have, it takes both.
        """
        uses = Counter(id for row in rows for id in {row.id, *row.other_ids})
        by_id = {id: row for row in rows for id in (row.id, *row.other_ids) if uses[id] == 1}
        all_are_there = len(people) > 1 and all(person.id in by_id for person in people)
        namesakes = Counter(_words(row.name) for row in rows)
        places = []
        for id, name in people:
            own_ids = {by_id[word].id for word in _OWN_ID.findall(name) if word in by_id}
            row = by_id.get(id)
            is_enough = all_are_there or (row and row.name and namesakes[_words(name)] == 1)
            if len(own_ids) == 1:
                places.append(Place(list(own_ids)))
            elif row and _words(row.name) in ((), _words(name)) and is_enough:
                places.append(Place([row.id]))
            else:
                places.append(Place(why_not=Message("gradebook.no-shared-id")))
        return places

    def upload(self, table: Table, column: Column, grades: Sequence[tuple[Row, float]]) -> list[list[str]]:
        keys, comma = _id_columns(table), table.uses_decimal_comma
        return [[*(table.heads[at] for at in keys), table.heads[column.at], _END]] + [
            [*(table.cell(row.line, at) for at in keys), written(grade, comma), "#"] for row, grade in grades
        ]


def _words(name: str) -> tuple[str, ...]:
    return tuple(sorted(words_in(name)))


def _id_columns(table: Table) -> list[int]:
    return [at for at in (table.find("OrgDefinedId"), table.find("Username")) if at is not None]


def _moment(text: str) -> tuple[int, ...]:
    """Empty for a date in another form: which attempt is the later is then for the instructor to say."""
    for form in _DATES:
        if (match := form.fullmatch(" ".join(text.lower().split()))) and match["month"][:3] in _MONTHS:
            hour = int(match["hour"])
            if match["half"]:
                hour = hour % 12 + (12 if match["half"] == "p" else 0)
            month = _MONTHS.index(match["month"][:3])
            return int(match["year"]), month, int(match["day"]), hour, int(match["minute"])
    return ()
