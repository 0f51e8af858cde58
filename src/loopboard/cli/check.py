"""`loopboard check`"""

import argparse
import dataclasses
import json
from pathlib import Path

from loopboard import storage
from loopboard.checking import showing
from loopboard.checking.verdict import FAILED, PASSED
from loopboard.cli import options
from loopboard.course import workspace
from loopboard.course.assignment import Assignment
from loopboard.marking import feedback
from loopboard.marking.programs import read_program


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("check", help="check a file against an exercise; exits 0 only on a pass")
    command.add_argument("name")
    command.add_argument("file", type=Path)
    command.add_argument("--json", action="store_true", help="print the verdict as one JSON object")
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    here = workspace.current()
    task = here.catalog.find(arguments.name)
    if isinstance(task, Assignment):
        verdict, assessment = task.check(*read_program(arguments.file, task.name))
        opening = verdict.headline if verdict.status == FAILED else verdict.message
        text = f"{opening}\n\n{feedback.details_text(task.rubric, assessment)}".strip()
        more = {
            "score": task.rubric.score(assessment),
            "items": [i._asdict() for i in task.rubric.award(assessment)],
        }
    else:
        from loopboard.course.separate_check import check_apart  # the site has no processes

        verdict = check_apart(task.name, storage.read_text(arguments.file))
        if here.why_no_solutions():
            verdict = dataclasses.replace(verdict, mend=None)
        text, more = showing.verdict_text(verdict), {}
    print(json.dumps(verdict.as_json() | more, default=repr) if arguments.json else text)
    return 0 if verdict.status == PASSED else 1
