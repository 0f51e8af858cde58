"""`loopboard new`"""

import argparse
from pathlib import Path

from loopboard.cli import options


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("new", help="for instructors: start a course of your own")
    command.add_argument("dir", type=Path, help="a new or empty folder; or, with --lesson, your course")
    command.add_argument(
        "--lesson",
        action="append",
        default=[],
        metavar="NAME",
        help="a built-in lesson to copy for rewording, such as 05; may be repeated",
    )
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from loopboard.publishing import new_course

    print("\n".join(new_course.create(arguments.dir, arguments.lesson)))
    return 0
