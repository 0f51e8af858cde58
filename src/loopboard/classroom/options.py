"""What an instructor can say about who is who, and about the gradebook."""

import argparse
import os
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from loopboard.classroom.lms import SYSTEMS

NO_SYSTEM = "none"


@dataclass(frozen=True)
class Options:
    gradebook: Path | None = None
    column: str = ""
    lms: str = ""  # empty: told from the download
    students: str = ""  # likewise
    match: tuple[str, ...] = ()  # each is WHO=ROW, or a file of such pairs
    replace_grades: bool = False
    extra_credit: bool = False
    rescale: str = ""

    @classmethod
    def from_arguments(cls, arguments: argparse.Namespace) -> "Options":
        return cls.from_json(vars(arguments))

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Options":
        given = {field.name: stored[field.name] for field in fields(cls) if stored.get(field.name)}
        given["gradebook"] = Path(given["gradebook"]) if "gradebook" in given else None
        given["match"] = tuple(given.get("match", ()))
        return cls(**given)

    def to_json(self) -> dict[str, Any]:
        path = str(self.gradebook.resolve()) if self.gradebook else None
        match = [os.path.abspath(each) if os.path.isfile(each) else each for each in self.match]
        return asdict(self) | {"gradebook": path, "match": match}


def add_flags(command: argparse.ArgumentParser) -> None:
    who = command.add_argument_group("who is who, if the download leaves it unclear")
    who.add_argument("--lms", choices=[*sorted(SYSTEMS), NO_SYSTEM], help="the system that named the files")
    who.add_argument(
        "--students",
        choices=["paths", "top", "sections"],
        help="one student for each PATH, for each thing at its top, or for each thing in those",
    )
    book = command.add_argument_group("the gradebook")
    book.add_argument(
        "--gradebook",
        type=Path,
        metavar="CSV",
        help="an export from Canvas, Moodle, Blackboard or Brightspace",
    )
    book.add_argument("--column", metavar="NAME", help="its column for these marks, if that is unclear")
    book.add_argument(
        "--match",
        action="append",
        metavar="WHO=ROW",
        help="gives a student's mark to the row with that id; or a CSV file of such pairs; may be repeated",
    )
    book.add_argument(
        "--replace-grades", action="store_true", help="replace grades that Loopboard didn't write"
    )
    book.add_argument("--extra-credit", action="store_true", help="let totals above the maximum in")
    book.add_argument(
        "--rescale",
        choices=["yes", "no"],
        help="whether to convert the marks, if the column has another maximum",
    )
