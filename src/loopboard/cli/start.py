"""`loopboard start`"""

import argparse
import sys
from pathlib import Path

from loopboard.cli import init, options
from loopboard.course import folder
from loopboard.errors import UserError


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("start", help="open the course in JupyterLab")
    command.add_argument("dir", nargs="?", type=Path, default=folder.DEFAULT, help="default: %(default)s")
    command.add_argument("--hub", action="store_true", help="be a learner's server on JupyterHub")
    options.add_lab_arguments(command)
    options.add_course(command, "the one that the folder was filled from")
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from loopboard.frontend import server

    home = arguments.dir.expanduser().resolve()
    if not arguments.hub:
        init.run(arguments)
        return server.open_course(home, arguments.lab_arguments)
    try:
        init.run(arguments)
    except UserError as error:  # a full disk, or a course out of reach, mustn't lock a learner out
        print(f"loopboard: {error}", file=sys.stderr)
    return server.open_on_hub(home, arguments.lab_arguments)
