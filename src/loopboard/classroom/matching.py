"""Which rows of a gradebook are whose: by id, or because the instructor says so. A name only suggests."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from loopboard.classroom import spreadsheets
from loopboard.classroom.lms import SYSTEMS
from loopboard.classroom.lms.exports import Export, legible
from loopboard.classroom.lms.system import Person, Place, Row, System, words_in
from loopboard.classroom.lms.table import whole
from loopboard.classroom.students import Student
from loopboard.errors import UserError
from loopboard.storage import read_text
from loopboard.wording import Message

FILE_NAME = "gradebook-match.csv"
_HEADS = ("who", "row", "handed_in_as", "like_name")
_ONLY_A_NAME = ("gradebook.no-id", "gradebook.no-shared-id")


class Pair(NamedTuple):
    who: str
    row: str
    is_from_a_file: bool = False  # which may be kept for the term, and name people who didn't hand in


def pairs_in(arguments: Sequence[str]) -> list[Pair]:
    pairs = []
    for argument in arguments:
        who, _, row = argument.rpartition("=")
        if os.path.isfile(argument):
            rows = _rows_of(Path(argument))
            pairs += [Pair(each["who"], each["row"], True) for each in rows if each["who"] and each["row"]]
        elif who.strip() and row.strip():
            pairs.append(Pair(who.strip(), row.strip()))
        else:
            raise UserError(str(Message("gradebook.bad-match", argument=argument)))
    return pairs


def _rows_of(path: Path) -> list[dict[str, str]]:
    """By heading. Sorting may have moved the headings down among the rows."""
    rows = [[cell.strip() for cell in row] for row in spreadsheets.read(read_text(path))]
    heads = next((row for row in rows if {"who", "row"} <= set(map(str.lower, row))), None)
    if heads is None:
        raise UserError(str(Message("gradebook.match-headings", path=path)))
    names = [head.lower() if head.lower() in _HEADS else head for head in heads]
    blank = dict.fromkeys(_HEADS, "")
    return [blank | dict(zip(names, row, strict=False)) for row in rows if any(row) and row != heads]


def places(export: Export, students: Sequence[Student], pairs: Sequence[Pair]) -> list[Place]:
    system, told = export.system, _told(export, students, pairs)
    theirs = [s for s in students if s.lms_id and _system_of(s) == system.name and s.key not in told]
    people = [Person(s.lms_id, s.own_name) for s in theirs]
    found = system.places(export.table, export.column, export.rows, people)
    if not told and not any(place.rows or place.why_not for place in found):
        if theirs:
            raise UserError(str(Message("gradebook.other-class", path=export.path, student=theirs[0])))
        if others := sorted(SYSTEMS.keys() & set(map(_system_of, students)) - {system.name}):
            titles = {"theirs": SYSTEMS[others[0]].title, "system": system.title}
            raise UserError(str(Message("gradebook.other-system", path=export.path, **titles)))
    by_key = {student.key: place for student, place in zip(theirs, found, strict=True)} | told
    owners = defaultdict(list)
    for student in students:
        for id in by_key.setdefault(student.key, _without_an_id(student, system)).rows:
            owners[id].append(student)
    for id, claimants in owners.items():
        named = [student for student in claimants if student.key in told] or claimants
        if len(named) > 1:
            raise UserError(str(Message("gradebook.row-shared", id=id, names=[s.name for s in named])))
        for student in claimants:  # the instructor's word outweighs an id
            if student is not named[0]:
                by_key[student.key].rows.remove(id)
                by_key[student.key].why_not = Message("gradebook.row-given", name=named[0].name)
    return [by_key[student.key] for student in students]


def is_open(place: Place) -> bool:
    """It has no row, and not because the instructor gave that to someone else."""
    return not place.rows and not (place.why_not and place.why_not.key == "gradebook.row-given")


def _without_an_id(student: Student, system: System) -> Place:
    parts = (part for file in student.files for part in file.found.parts)
    may_be_named = _system_of(student) not in SYSTEMS and any(map(system.stamp, parts))
    return Place(why_not=Message("gradebook.no-id", system=system if may_be_named else None))


def _system_of(student: Student) -> str:
    return student.key.partition(":")[0]


def _told(export: Export, students: Sequence[Student], pairs: Sequence[Pair]) -> dict[str, Place]:
    by_word, by_id = defaultdict(set), defaultdict(set)
    for student in students:
        for word in (student.key, student.lms_id, student.name):
            by_word[word].add(student.key)
    for row in export.rows:
        for id in row.other_ids:
            by_id[id.casefold()].add(row.id)
    by_id.update({row.id.casefold(): {row.id} for row in export.rows})
    told: dict[str, Place] = {}
    for pair in pairs:
        keys = by_word[pair.who]
        ids = by_id[pair.row.removeprefix("#").casefold()] or by_id[whole(pair.row)]
        if not keys and pair.is_from_a_file:
            continue
        if len(keys) != 1 or len(ids) != 1:
            facts = {"pair": pair, "students": len(keys), "rows": len(ids)}
            raise UserError(str(Message("gradebook.match-unclear", **facts)))
        place = told.setdefault(min(keys), Place())
        place.rows = sorted({*place.rows, *ids})
        place.is_group = len(place.rows) > 1
    return told


def suggest(
    path: Path, strangers: Sequence[tuple[Student, Place]], free: Sequence[Row], is_in_use: bool
) -> None:
    """Writes a file for --match, for the instructor to check. What they have put in it stays.

    Once it is in use, a guess in its `row` column would give a mark that nobody had checked. Nor is
    one put there for a student whose id the gradebook should have: a like name is then someone else's.
    """
    alike: dict[str, dict[str, Row]] = defaultdict(dict)
    for row in free:
        for text in (row.name, row.id, *row.other_ids):
            for form in _forms(text):
                alike[form][row.id] = row
    there = _rows_of(path) if path.exists() else []
    rows = [dict(row) for row in there]
    by_who = {row["who"]: row for row in rows}
    for student, place in strangers:
        words = filter(None, (student.key, student.lms_id, student.name))
        line = next((by_who[word] for word in words if word in by_who), None)
        if line is None:
            line = dict.fromkeys(_HEADS, "") | {"who": student.key, "handed_in_as": student.name}
            rows.append(line)
        likely = [*{id: row for form in _forms(student.name) for id, row in alike[form].items()}.values()]
        if len(likely) == 1 and not (line["row"] or line["like_name"]):
            has_only_a_name = place.why_not and place.why_not.key in _ONLY_A_NAME
            line["row"] = likely[0].id if has_only_a_name and not is_in_use else ""
            line["like_name"] = legible(f"{likely[0].name} ({likely[0].id})".strip())
    if rows != there:
        heads = list(dict.fromkeys(head for row in rows for head in row))
        spreadsheets.write(path, [heads, *([row.get(head, "") for head in heads] for row in rows)])


def _forms(name: str) -> set[str]:
    """Ann Smith, "Smith, Ann" and smithann have one in common."""
    words = words_in(name)
    return {"".join(words), "".join(sorted(words)), "".join(reversed(words))} - {""}
