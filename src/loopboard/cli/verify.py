"""`loopboard verify`"""

import argparse
from pathlib import Path

from loopboard.checking import Exercise, selftest
from loopboard.checking.mending import mutants
from loopboard.cli import options
from loopboard.course import catalog
from loopboard.errors import UserError
from loopboard.phrases import count_of


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("verify", help="for authors: test the exercises in a course folder")
    command.add_argument("dir", nargs="?", type=Path, default=Path())
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    lessons = catalog.lessons_in(arguments.dir / "lessons")
    if not lessons:
        raise UserError(f"There is no lessons/NAME/exercises.py in {arguments.dir.resolve()}.")
    tasks = [task for lesson in lessons for task in lesson.tasks]
    faults = [lesson.problem for lesson in lessons if lesson.problem]
    faults += [f"{task.name}: {fault}" for task in tasks for fault in selftest.faults(task)]
    for task in [] if faults else tasks:
        if isinstance(task, Exercise) and (gap := next(mutants.gaps(task), None)):
            print(f"Warning for {task.name}: {gap.warning}")
    print("\n".join(faults) or f"All is well with {count_of(len(tasks), 'exercise')}.")
    return 1 if faults else 0
