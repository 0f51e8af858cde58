"""`loopboard verify`"""

import argparse
from pathlib import Path

from loopboard.cli import options
from loopboard.course import settings
from loopboard.course.course import Course
from loopboard.errors import UserError
from loopboard.phrases import count_of


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("verify", help="for instructors: test a course's exercises and notebooks")
    which = command.add_mutually_exclusive_group()
    which.add_argument("dir", nargs="?", type=Path, help="the same as --course")
    options.add_course(which, "this folder")
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from loopboard.publishing.verifying import verify

    course = Course.load(arguments.course or arguments.dir or Path())
    if settings.read(course.folder)["format"] == 1 and not any(each.is_own for each in course.lessons):
        raise UserError(f"There is no lessons/NAME/exercises.py in {course.folder}.")
    found = verify(course)
    counts = {"exercise": found.exercises, "notebook": found.notebooks}
    tested = " and ".join(count_of(count, noun) for noun, count in counts.items() if count)
    tested = tested or f"{count_of(len(course.lessons), 'lesson')}, none of them your own"
    print("\n".join([*found.warnings, *(found.faults or [f"All is well with {tested}."])]))
    return 1 if found.faults else 0
