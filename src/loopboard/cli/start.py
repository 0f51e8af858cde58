"""`loopboard start`"""

import argparse
import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

from loopboard.cli import init, options
from loopboard.course import folder
from loopboard.errors import UserError


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("start", help="open the course in JupyterLab")
    command.add_argument("dir", nargs="?", type=Path, default=folder.DEFAULT, help="default: %(default)s")
    command.add_argument("--hub", action="store_true", help="be a learner's server on JupyterHub")
    command.add_argument(
        "--reader", action="append", default=[], metavar="LOGIN", help="let this instructor read the folder"
    )
    options.add_lab_arguments(command)
    options.add_course(command, "the one that the folder was filled from")
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from loopboard.frontend import server, sharing

    home = arguments.dir.expanduser().resolve()
    if not arguments.hub:
        init.run(arguments)
        sharing.let_read(home, arguments.reader, Path.home())
        return server.open_course(home, arguments.lab_arguments)
    with _only_reported():
        init.run(arguments)
    with _only_reported():
        sharing.let_read(home, arguments.reader, Path.home())
    return server.open_on_hub(home, arguments.lab_arguments)


@contextlib.contextmanager
def _only_reported() -> Iterator[None]:
    """A full disk, or a course out of reach, mustn't lock a learner out of a hub."""
    try:
        yield
    except UserError as error:
        print(f"loopboard: {error}", file=sys.stderr)
