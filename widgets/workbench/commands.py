"""What the words after %play, %%play and %trace ask for."""

import re
from typing import NamedTuple

from loopboard.course.assignment import Assignment
from loopboard.course.content import program_file
from loopboard.course.workspace import Workspace, current
from loopboard.errors import UserError
from loopboard.playing.sources import InCell, InFile, assignment_for
from loopboard.wording import Message


class Target(NamedTuple):
    origin: InFile | InCell
    assignment: Assignment | None


def split_options(line: str) -> tuple[str, str]:
    """Not by shlex, since a file's name may hold spaces and Windows' backslashes."""
    first = re.search(r"(?:^|\s)(?:--|#)", line)
    place = first.start() if first else len(line)
    return line[:place].strip(), line[place:]


def in_file(words: str, course: Workspace) -> Target:
    """`FILE`, `ASSIGNMENT FILE`, or `ASSIGNMENT` for its usual file."""
    if not words:
        raise UserError(str(Message("playing.usage")))
    first, _, rest = words.partition(" ")
    assignment = course.catalog.assignments.get(first)
    if assignment:
        words = rest.strip() or program_file(first)
    path = course.locate(words.strip("\"'"))
    return Target(InFile(path), assignment or assignment_for(path))


def in_cell(words: str, cell: str) -> Target:
    assignments = current().catalog.assignments
    if words and words not in assignments:
        raise UserError(str(Message("playing.no-assignment", name=words, known=list(assignments))))
    assignment = assignments.get(words)
    return Target(InCell(cell, assignment), assignment)
