"""Blackboard: `Title_asmith_attempt_2026-03-01-10-00-00_q.py`, beside a receipt that ends in `-00.txt`."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence

from loopboard.classroom.contents import text_of
from loopboard.classroom.lms.system import FILE, RECEIPT, Column, Row, Stamp, Stamped, System
from loopboard.classroom.lms.table import Table, number_in, written
from loopboard.wording import Message

_NAME = re.compile(r"(?P<who>.+?_.+?)_[^\W\d_]+_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<own>.+)|\.txt)")
_RECEIPT = re.compile(r"[^:：\n]+[:：]\s*(?P<name>.*?)\s*\((?P<id>[^()\n]+)\)\s*\n")
_FILES = re.compile(r"(?m)^\t[^:：\n]+[:：] *(?P<own>.+)\n\t[^:：\n]+[:：] *(?P<name>.+)$")
_HEADING = re.compile(r"(?s)(?P<title>.*?)\s*(?:\[(?P<points>[^\[\]]*)\])?\s*\|(?P<id>\d+)")
_NOT_POINTS = re.compile(r"Letter|Percentage|Text|Complete/Incomplete")
_WAITING = re.compile(r"(?i)(?:needs (?:grading|marking)|in progress)\s*(?:\((.*)\))?")


class Blackboard(System):
    name, title = "blackboard", "Blackboard"
    upload_quotes_all = True

    def stamp(self, name: str) -> Stamp | None:
        if not (match := _NAME.fullmatch(name)):
            return None
        order = tuple(map(int, match["when"].split("-")))
        stamp = Stamp(match["who"], "", match["own"] or name, FILE if match["own"] else RECEIPT)
        return stamp._replace(attempt=match["when"], order=order)

    def as_a_whole(self, files: list[Stamped]) -> list[Stamped]:
        """The title and the username may both hold `_`. A receipt parts them, or else what all share does."""
        receipts = [file for file in files if file.stamp.kind == RECEIPT]
        if not receipts and not all("_attempt_" in file.place[-1] for file in files):
            return []  # the word may be translated, but then it takes a receipt to be sure
        titles, names = {}, {}
        for stamp, _, found in receipts:
            said = _RECEIPT.match(text_of(found) + "\n")
            if said and stamp.id.endswith(f"_{said['id']}"):
                titles[stamp.id], names[stamp.id] = stamp.id.removesuffix(said["id"]), said["name"]
        known = sorted(set(titles.values()), key=len, reverse=True)
        beside = defaultdict(list)
        for file in files:
            beside[file.place[:-1]].append(file.stamp.id)
        shared = {folder: os.path.commonprefix(ids).rpartition("_")[0] for folder, ids in beside.items()}
        parted = []
        for file in files:
            both = file.stamp.id
            guesses = [*known, f"{shared[file.place[:-1]]}_", both[: both.rindex("_") + 1]]
            title = titles.get(both) or next(guess for guess in guesses if both.startswith(guess))
            id = both.removeprefix(title)
            stamp = file.stamp._replace(id=id, name=names.get(both) or id, assignment=title[:-1])
            parted.append(file._replace(stamp=stamp))
        return parted

    def vouched_for(self, files: list[Stamped]) -> dict[tuple[str, ...], Stamp]:
        """Blackboard garbles some names. A receipt ends with each file's own name, and the one it got."""
        listed = defaultdict(list)
        for stamp, place, found in (file for file in files if file.stamp.kind == RECEIPT):
            last_part = re.split(r"\n(?=\S)", text_of(found))[-1]  # above it, the student's own words
            for own, name in _FILES.findall(last_part):
                listed[(*place[:-1], name.strip())].append(stamp._replace(own_name=own.strip(), kind=FILE))
        return {place: stamps[0] for place, stamps in listed.items() if len(stamps) == 1}

    def made(self, table: Table) -> bool:
        matches = [match for head in table.heads if (match := _HEADING.fullmatch(head))]
        has_usernames = table.find("Username") is not None
        return any(has_usernames or match["points"] for match in matches) and _usernames(table) is not None

    def columns(self, table: Table) -> list[Column]:
        columns = []
        for at, head in enumerate(table.heads):
            match = _HEADING.fullmatch(head)
            if match and "up to" not in (points := match["points"] or ""):  # which is a calculated column
                most, shown = re.search(r"\d+([.,]\d+)?", points), _NOT_POINTS.search(points)
                problem = Message("gradebook.not-points", shown=shown[0]) if shown else None
                columns.append(
                    Column(at, match["title"], match["id"], number_in(most[0] if most else ""), problem)
                )
        return columns

    def rows(self, table: Table, column: Column) -> list[Row]:
        ids, names = _usernames(table), [table.find("Last Name") or 0, table.find("First Name") or 1]
        student_ids = table.find("Student ID")
        rows = []
        for line in table.lines:
            name = ", ".join(table.cell(line, at) for at in names if at not in (ids, column.at))
            grade = table.cell(line, column.at)
            if waiting := _WAITING.fullmatch(grade):
                grade = waiting[1] or ""  # an earlier attempt's
            row = Row(line, table.cell(line, ids), name, grade, [table.cell(line, student_ids)])
            row.closed = Message("gradebook.excused") if grade.casefold() == "exempt" else None
            rows.append(row)
        return [row for row in rows if row.id]

    def upload(self, table: Table, column: Column, grades: Sequence[tuple[Row, float]]) -> list[list[str]]:
        """Without its id, the heading would make a new column."""
        heads, comma = [table.heads[_usernames(table) or 0], table.heads[column.at]], table.uses_decimal_comma
        return [heads] + [[row.id, written(grade, comma)] for row, grade in grades]


def _usernames(table: Table) -> int | None:
    """In any language, they follow the two names."""
    named = table.find("Username")
    if named is None and len(table.heads) > 3 and not any(map(_HEADING.fullmatch, table.heads[:3])):
        return 2
    return named
