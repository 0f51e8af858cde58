"""`loopboard init`"""

import argparse
from pathlib import Path

from loopboard.cli import options
from loopboard.course import folder


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("init", help="copy the course to a folder; never overwrites your work")
    command.add_argument("dir", type=Path)
    options.add_course(command, "the one that the folder was filled from")
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    print("\n".join(folder.init(arguments.dir, arguments.course)))
    return 0
