"""Canvas: `smithann_LATE_101_9001_q.py` is the name, the user's id, the file's id and the file's name."""

import re
from collections import defaultdict
from collections.abc import Sequence

from loopboard.classroom.lms.system import Column, Row, Stamp, Stamped, System
from loopboard.classroom.lms.table import Table, number_in, whole, written
from loopboard.wording import Message

_WHAT = r"_(?:(?P<file>[1-9]\d*)_(?P<own>.+)|(?P<kind>text|link)\.html)"
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<id>anon_[A-Za-z0-9]+)" + _WHAT)
_NAMED = re.compile(r"(?P<name>(?:(?!_\d+_)\S)*?)(?P<late>_(?i:late))?_(?P<id>[1-9]\d*)" + _WHAT)
_HEADING = re.compile(r"(?s)(.*?)\s*[(（](\d+)[)）]")
_TOTALS = re.compile(r"(Current|Final|Override) (Score|Points|Grade)")  # may end in a term, as (2026)
_DATE = re.compile(r"([1-3]?\d_){1,2}20[1-4]\d[_.]|20[1-4]\d_1?\d_")  # where the two ids would be
_LEAST_LIKELY_ID = 100  # below it, a number is more often a week's or an exercise's


class Canvas(System):
    name, title = "canvas", "Canvas"

    def stamp(self, name: str) -> Stamp | None:
        anonymous = _ANONYMOUS.fullmatch(name)
        if not (match := anonymous or _NAMED.fullmatch(name)):
            return None
        stamp = Stamp(match["id"], match["id"] if anonymous else match["name"] or match["id"])
        stamp = stamp._replace(late=bool(match["late"]), is_anonymous=bool(anonymous))
        if match["kind"]:
            return stamp._replace(own_name=f"{match['kind']}.html", kind=match["kind"])
        own_name = re.sub(r"-\d+(\.\w+)$", r"\1", match["own"])  # it numbers a file that is handed in again
        return stamp._replace(own_name=own_name, order=(int(match["file"]),))

    def as_a_whole(self, files: list[Stamped]) -> list[Stamped]:
        """An id has one name, and a file's id one file. A few may not, as when an instructor copies one."""
        names, uploads = defaultdict(set), defaultdict(set)
        for stamp, place, _ in files:
            names[stamp.id, place[:-1]].add(stamp.name)
            uploads[stamp.id, stamp.order].add(stamp.own_name.removesuffix(".zip") if stamp.order else "")
        odd = {id for (id, _), each in (*names.items(), *uploads.items()) if len(each) > 1}
        if 2 * len(odd) >= len({file.stamp.id for file in files}):
            return []
        return [_in_its_download(file) for file in files]

    def is_by_chance(self, files: list[Stamped]) -> bool:
        """A download is flat. With one name to a folder, these may be students' own folders."""
        stamps = {file.place: file.stamp for file in files}
        if all(_DATE.match(f"{s.id}_{max(s.order, default='')}_{s.own_name}") for s in stamps.values()):
            return True
        folders, names = {place[:-1] for place in stamps}, {(p[:-1], s.name) for p, s in stamps.items()}
        if len(folders) == 1 or len(names) > len(folders):
            return False
        each = stamps.values()
        is_repeated = len({(stamp.id, stamp.order) for stamp in each}) < len(stamps)
        is_shared = len({(stamp.id, stamp.name) for stamp in each}) > len({stamp.id for stamp in each})
        return is_repeated or is_shared or any(map(_is_unlikely, each)) or self.is_in_doubt(files)

    def is_in_doubt(self, files: list[Stamped]) -> bool:
        """One user with many files may be a class, as in hw_3_1_ann.py and hw_3_2_bob.py."""
        stamps = {file.place: file.stamp for file in files}
        if len({stamp.id for stamp in stamps.values()}) > 1 or len(stamps) == 1:
            return False
        endings = {re.split(r"_\d+_\d+_", place[-1])[-1] for place in stamps}
        return _is_unlikely(files[0].stamp) or len(endings) < len(stamps) or len(stamps) > 4

    def made(self, table: Table) -> bool:
        return table.find("ID") is not None and table.find("Student", "LastName") is not None

    def columns(self, table: Table) -> list[Column]:
        # Sorting may have moved Points Possible. At the top, it is the one row with no id that has numbers.
        ids, names = table.find("ID"), table.find("Student", "LastName")
        named = [line for line in table.lines if table.cell(line, names).lower() == "points possible"]
        above = named or [line for line in table.lines[:3] if not table.cell(line, ids)]

        def out_of(at: int) -> float | None:
            numbers = (number_in(table.cell(line, at)) for line in above)
            return next((number for number in numbers if number is not None), None)

        return [
            Column(at, match[1], match[2], out_of(at))
            for at, head in enumerate(table.heads)
            if (match := _HEADING.fullmatch(head)) and not _TOTALS.search(head)
        ]

    def rows(self, table: Table, column: Column) -> list[Row]:
        ids, names = table.find("ID"), [table.find("Student", "LastName"), table.find("FirstName")]
        others = [table.find("SIS User ID"), table.find("SIS Login ID")]
        closed = {"EX": Message("gradebook.excused"), "N/A": Message("gradebook.not-assigned")}
        rows = []
        for line in table.lines:
            if (id := whole(table.cell(line, ids))).isdecimal():
                name = ", ".join(filter(None, (table.cell(line, at) for at in names)))
                grade, other_ids = table.cell(line, column.at), [table.cell(line, at) for at in others]
                rows.append(Row(line, id, name, grade, other_ids, closed.get(grade.upper())))
        return rows

    def upload(self, table: Table, column: Column, grades: Sequence[tuple[Row, float]]) -> list[list[str]]:
        """The importer wants these headings, in this order. A Points Possible row would set the maximum."""

        def legible(text: str) -> str:
            return text if table.is_unicode else text.encode("ascii", "replace").decode()

        heading, section = f"{legible(column.title)} ({column.id})", table.find("Section")
        return [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", heading]] + [
            [*map(legible, [row.name, row.id, *row.other_ids, table.cell(row.line, section)]), written(grade)]
            for row, grade in grades
        ]


def _is_unlikely(stamp: Stamp) -> bool:
    return stamp.id.isdecimal() and int(stamp.id) < _LEAST_LIKELY_ID


def _in_its_download(file: Stamped) -> Stamped:
    """A download holds only the latest attempt. Between two downloads, the newer file has the greater id."""
    return file._replace(stamp=file.stamp._replace(attempt="/".join(file.place[:-1])))
