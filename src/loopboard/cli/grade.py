"""`loopboard grade`"""

import argparse
from pathlib import Path

from loopboard.classroom.batch import default_jobs
from loopboard.classroom.options import Options, add_flags
from loopboard.cli import options
from loopboard.errors import UserError


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("grade", help="for instructors: mark a class's programs")
    options.add_assignment(command)
    command.add_argument("paths", type=Path, nargs="+", metavar="PATH", help="files, folders or zips")
    command.add_argument("--out", type=Path, required=True, metavar="DIR", help="a folder for the results")
    add_flags(command)
    command.add_argument(
        "--jobs", type=int, default=default_jobs(), metavar="N", help="programs to mark at once"
    )
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from loopboard.classroom.grade import grade

    if not 1 <= arguments.jobs <= 64:
        raise UserError("--jobs takes a number from 1 to 64.")
    course = options.course_of(arguments)
    choices = arguments.out, arguments.jobs, Options.from_arguments(arguments)
    return grade(course, course.rubric(arguments.assignment, arguments.rubric), arguments.paths, *choices)
