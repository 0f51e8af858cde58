"""What each learning system's module provides, and the terms in which it answers."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from loopboard.classroom.collecting import Found
from loopboard.classroom.lms.table import Table
from loopboard.wording import Message

FILE, TEXT, LINK, RECEIPT = "file", "text", "link", "receipt"


class Stamp(NamedTuple):
    """What a system put in the name of a file or a folder."""

    id: str
    name: str
    own_name: str = ""  # as the student named it
    kind: str = FILE
    late: bool = False
    is_anonymous: bool = False  # then the id is in no gradebook
    attempt: str = ""  # shared by the files that were handed in together
    order: tuple[int, ...] = ()  # greater is later; empty if that can't be told
    assignment: str = ""


class Stamped(NamedTuple):
    stamp: Stamp
    place: tuple[str, ...]  # the path of what has the stamp
    found: Found  # that, or a file inside it


class Column(NamedTuple):
    at: int
    title: str  # its heading, without what the system adds
    id: str = ""
    out_of: float | None = None
    problem: Message | None = None  # why points can't go in it


@dataclass
class Row:
    line: int  # in the table
    id: str
    name: str
    grade: str  # empty if it has none
    other_ids: Sequence[str] = ()
    closed: Message | None = None  # why it takes no grade, whatever is passed
    late: bool = False
    is_draft: bool = False


class Person(NamedTuple):
    """Whoever handed in."""

    id: str
    name: str


@dataclass
class Place:
    """Where one person's mark goes."""

    rows: list[str] = field(default_factory=list)  # by id
    is_group: bool = False
    why_not: Message | None = None


class System(ABC):
    name: str
    title: str
    exports_one_assignment = False  # then no column has the assignment's name
    takes_extra_credit = True
    upload_quotes_all = False

    @abstractmethod
    def stamp(self, name: str) -> Stamp | None: ...

    def as_a_whole(self, files: list[Stamped]) -> list[Stamped]:
        """Puts right what one name can't tell. Gives nothing if this system can't have named them all."""
        return files

    def vouched_for(self, files: list[Stamped]) -> dict[tuple[str, ...], Stamp]:
        """By place, the files that its receipts give to a student, whatever their names."""
        return {}

    def is_by_chance(self, files: list[Stamped]) -> bool:
        """Whether it is likelier that people chose these names themselves."""
        return False

    def is_in_doubt(self, files: list[Stamped]) -> bool:
        """Whether that is just as likely, and would make for other students."""
        return False

    @abstractmethod
    def made(self, table: Table) -> bool: ...

    @abstractmethod
    def columns(self, table: Table) -> list[Column]: ...

    @abstractmethod
    def rows(self, table: Table, column: Column) -> list[Row]: ...

    def places(self, table: Table, column: Column, rows: list[Row], people: Sequence[Person]) -> list[Place]:
        ids = {row.id.casefold(): row.id for row in rows}
        places = []
        for id, _ in people:
            if id.casefold() in ids:
                places.append(Place([ids[id.casefold()]]))
            elif id.isdecimal() and id.lstrip("0") in ids:
                places.append(Place(why_not=Message("gradebook.lost-zeros")))
            else:
                places.append(Place())
        return places

    @abstractmethod
    def upload(self, table: Table, column: Column, grades: Sequence[tuple[Row, float]]) -> list[list[str]]:
        """The rows of the file to import, headings first."""

    def why_refused(self, upload: list[list[str]]) -> Message | None:
        """If the export lacked something that the importer needs."""
        return None


def words_in(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold()))
