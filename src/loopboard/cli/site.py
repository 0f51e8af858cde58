"""`loopboard site`"""

import argparse
from pathlib import Path

from loopboard.cli import options


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("site", help="for instructors: build the course as a static site")
    command.add_argument("dir", type=Path)
    command.add_argument(
        "--offline", action="store_true", help="hold Python too, for a room with no internet"
    )
    command.add_argument("--no-solutions", action="store_true", help="leave the solutions out of the files")
    options.add_course(command)
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from loopboard.publishing import site

    site.build(arguments.dir, arguments.offline, not arguments.no_solutions, options.course_of(arguments))
    print(f'Built {arguments.dir}. To try it, run: python "{arguments.dir / "preview.py"}"')
    return 0
