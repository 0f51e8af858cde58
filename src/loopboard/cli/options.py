"""Arguments that several commands share."""

import argparse
import sys
from pathlib import Path
from typing import TypeAlias

from loopboard.course import content, settings
from loopboard.course.course import Course
from loopboard.marking.rubric import Rubric

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_course(command: argparse._ActionsContainer, default: str = "the built-in one") -> None:
    command.add_argument("--course", type=Path, metavar="DIR", help=f"your own course (default: {default})")


def course_of(arguments: argparse.Namespace) -> Course:
    """UserError if its settings or its lessons' exercises can't be read."""
    if not arguments.course and settings.claims_to_be_a_course(Path()):
        print("This uses the built-in course. For the one in this folder, add: --course .", file=sys.stderr)
    return Course.load(arguments.course).checked()


def add_assignment(command: argparse.ArgumentParser) -> None:
    command.add_argument("assignment", choices=[folder.name for folder in content.assignments()])
    command.add_argument("--rubric", type=Path, metavar="TOML", help="a file that changes the points")
    add_course(command)


def rubric_of(arguments: argparse.Namespace) -> Rubric:
    return course_of(arguments).rubric(arguments.assignment, arguments.rubric)


def add_lab_arguments(command: argparse.ArgumentParser) -> None:
    """Whatever follows `--` arrives as `lab_arguments`."""
    command.epilog = "Arguments after -- go to JupyterLab."
    command.set_defaults(lab_arguments=[])
