"""`loopboard homework`"""

import argparse
from dataclasses import fields
from pathlib import Path

from loopboard.classroom.batch import default_jobs
from loopboard.classroom.options import Options, add_flags
from loopboard.cli import options
from loopboard.errors import UserError
from loopboard.wording import Message


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser(
        "homework", help="for instructors: check a class's exercises, or watch the room"
    )
    add = command.add_argument
    add("paths", type=Path, nargs="+", metavar="PATH", help="learners' zips, folders or notebooks")
    add("--lessons", nargs="+", action="extend", required=True, metavar="LESSON", help="such as 05 06")
    add("--out", type=Path, required=True, metavar="DIR", help="a folder for the results")
    options.add_course(command)
    add("--watch", action="store_true", help="keep the page up to date as they work; checks nothing")
    for flag, value, words in [
        ("--skip", "NAME", "exercises to leave out, for everyone"),
        ("--accept", "ID", "answers that wait for your decision, and pass"),
        ("--reject", "ID", "answers that wait for your decision, and fail"),
    ]:
        add(flag, nargs="+", action="extend", default=[], metavar=value, help=words)
    add("--jobs", type=int, default=default_jobs(), metavar="N", help="answers to check at once")
    add_flags(command)
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from loopboard.classroom.homework import marking, watching
    from loopboard.classroom.homework.homework import Homework
    from loopboard.classroom.homework.rulings import Rulings

    if not 1 <= arguments.jobs <= 64:
        raise UserError("--jobs takes a number from 1 to 64.")
    homework = Homework(options.course_of(arguments), arguments.lessons, arguments.skip)
    if arguments.watch:
        for_marks = [*(field.name for field in fields(Options)), "accept", "reject"]
        if flags := [f"--{name.replace('_', '-')}" for name in for_marks if getattr(arguments, name, None)]:
            raise UserError(str(Message("room.only-reads", flags=flags)))
        return watching.watch(homework, arguments.paths, arguments.out)
    rulings = Rulings(arguments.out, arguments.accept, arguments.reject)
    chosen = Options.from_arguments(arguments)
    return marking.mark(homework, arguments.paths, arguments.out, chosen, rulings, arguments.jobs)
