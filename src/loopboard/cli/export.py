"""`loopboard export pack` and `loopboard export gradescope`"""

import argparse
from pathlib import Path

from loopboard.cli import options


def add_to(commands: options.Commands) -> None:
    export = commands.add_parser("export", help="for instructors: the teaching pack, or an autograder")
    kinds = export.add_subparsers(required=True, metavar="WHAT")

    pack = kinds.add_parser("pack", help="solved notebooks, plans, slides, handouts and worksheets")
    pack.add_argument("dir", type=Path)
    pack.add_argument(
        "--seed",
        type=int,
        action="append",
        metavar="N",
        help="a version of the worksheets; may be repeated (default: 1)",
    )
    options.add_course(pack)
    pack.set_defaults(run=run_pack)

    autograder = kinds.add_parser("gradescope", help="an autograder to upload")
    options.add_assignment(autograder)
    autograder.add_argument("zip", type=Path)
    autograder.set_defaults(run=run_gradescope)


def run_pack(arguments: argparse.Namespace) -> int:
    from loopboard.publishing import pack

    print("\n".join(pack.export(arguments.dir, arguments.seed or [1], options.course_of(arguments))))
    return 0


def run_gradescope(arguments: argparse.Namespace) -> int:
    from loopboard.publishing import gradescope

    rubric = options.rubric_of(arguments)
    gradescope.export(rubric, arguments.zip)
    print(f"Wrote {arguments.zip}. On Gradescope, set the autograder's points to {rubric.automatic_points}.")
    return 0
