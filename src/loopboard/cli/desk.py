"""`loopboard desk`"""

import argparse
from pathlib import Path

from loopboard.cli import options
from loopboard.errors import UserError


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("desk", help="for instructors: settle a marked class in JupyterLab")
    command.add_argument("dir", type=Path, help="the folder that `grade --out` wrote")
    options.add_lab_arguments(command)
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from loopboard.classroom.marked_class import MarkedClass
    from loopboard.frontend import server
    from loopboard.wording import Message

    folder = arguments.dir.expanduser().resolve()
    marks = MarkedClass(folder)  # refuses any other folder, before there is a server
    programs = [result.entry for result in marks.results.values() if result.entry.program]
    if programs and not any(map(marks.program, programs)):
        raise UserError(str(Message("marked.other-version", folder=str(folder))))
    return server.open_desk(folder, arguments.lab_arguments)
