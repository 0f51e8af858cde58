"""The `loopboard` command."""

import argparse
import dataclasses
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from loopboard import storage
from loopboard.checking import Exercise, selftest, showing
from loopboard.checking.mending import mutants
from loopboard.checking.verdict import FAILED, PASSED
from loopboard.classroom.batch import default_jobs
from loopboard.course import catalog, folder, workspace
from loopboard.course.assignment import Assignment
from loopboard.errors import UserError
from loopboard.games import registry
from loopboard.marking import feedback
from loopboard.marking.programs import read_program
from loopboard.marking.rubric import Rubric
from loopboard.phrases import count_of


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    split = words.index("--") if words[:1] == ["start"] and "--" in words else len(words)
    arguments = _parser().parse_args(words[:split], argparse.Namespace(lab_arguments=words[split + 1 :]))
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
        return status
    except UserError as error:
        print(f"loopboard: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print()
        return 130
    except BrokenPipeError:
        # Without this, Python complains again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="loopboard", description="Learn decisions, loops and 2-D arrays through two board games."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    start = commands.add_parser(
        "start", help="open the course in JupyterLab", epilog="Arguments after -- go to JupyterLab."
    )
    start.add_argument("dir", nargs="?", type=Path, default=folder.DEFAULT, help="default: %(default)s")
    start.add_argument("--hub", action="store_true", help="be a learner's server on JupyterHub")
    start.set_defaults(run=_start)

    init = commands.add_parser("init", help="copy the course to a folder; never overwrites your work")
    init.add_argument("dir", type=Path)
    init.set_defaults(run=_init)

    play = commands.add_parser("play", help="play a game at the console")
    play.add_argument("game", choices=registry.names())
    play.add_argument("--seed", type=int, metavar="N", help="repeats a random start")
    play.set_defaults(run=_play)

    check = commands.add_parser("check", help="check a file against an exercise; exits 0 only on a pass")
    check.add_argument("name")
    check.add_argument("file", type=Path)
    check.add_argument("--json", action="store_true", help="print the verdict as one JSON object")
    check.set_defaults(run=_check)

    verify = commands.add_parser("verify", help="for authors: test the exercises in a course folder")
    verify.add_argument("dir", nargs="?", type=Path, default=Path())
    verify.set_defaults(run=_verify)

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
    pack.set_defaults(run=_export_pack)

    autograder = kinds.add_parser("gradescope", help="an autograder to upload")
    grade = commands.add_parser("grade", help="for instructors: mark a class's programs")
    for command in (autograder, grade):
        command.add_argument("assignment", choices=list(catalog.assignments()))
        command.add_argument("--rubric", type=Path, metavar="TOML", help="a file that changes the points")
    autograder.add_argument("zip", type=Path)
    autograder.set_defaults(run=_export_gradescope)
    grade.add_argument("paths", type=Path, nargs="+", metavar="PATH", help="files, folders or zips")
    grade.add_argument("--out", type=Path, required=True, metavar="DIR", help="a folder for the results")
    grade.add_argument("--gradebook", type=Path, metavar="CSV", help="a Canvas or Moodle export to fill in")
    grade.add_argument(
        "--column", default="", metavar="NAME", help="the gradebook's column, if it is unclear"
    )
    grade.add_argument(
        "--jobs", type=int, default=default_jobs(), metavar="N", help="programs to mark at once"
    )
    grade.set_defaults(run=_grade)

    site = commands.add_parser("site", help="for instructors: build the course as a static site")
    site.add_argument("dir", type=Path)
    site.add_argument("--offline", action="store_true", help="hold Python too, for a room with no internet")
    site.add_argument("--no-solutions", action="store_true", help="leave the solutions out of the files")
    site.set_defaults(run=_site)
    return parser


def _init(arguments: argparse.Namespace) -> int:
    for line in folder.init(arguments.dir):
        print(line)
    return 0


def _start(arguments: argparse.Namespace) -> int:
    from loopboard.frontend import server

    course = arguments.dir.expanduser().resolve()
    if not arguments.hub:
        _init(arguments)
        return server.open_course(course, arguments.lab_arguments)
    try:
        _init(arguments)
    except UserError as error:  # a learner with a full disk needs their server, to make room
        print(f"loopboard: {error}", file=sys.stderr)
    return server.open_on_hub(course, arguments.lab_arguments)


def _check(arguments: argparse.Namespace) -> int:
    course = workspace.current()
    task = course.catalog.find(arguments.name)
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
        if course.why_no_solutions():
            verdict = dataclasses.replace(verdict, mend=None)
        text, more = showing.verdict_text(verdict), {}
    print(json.dumps(verdict.as_json() | more, default=repr) if arguments.json else text)
    return 0 if verdict.status == PASSED else 1


def _rubric(arguments: argparse.Namespace) -> Rubric:
    rubric = catalog.assignments()[arguments.assignment].rubric
    return rubric.changed_by(arguments.rubric) if arguments.rubric else rubric


def _grade(arguments: argparse.Namespace) -> int:
    from loopboard.classroom.grade import grade

    if not 1 <= arguments.jobs <= 64:
        raise UserError("--jobs takes a number from 1 to 64.")
    options = arguments.out, arguments.jobs, arguments.gradebook, arguments.column
    return grade(_rubric(arguments), arguments.paths, *options)


def _export_gradescope(arguments: argparse.Namespace) -> int:
    from loopboard.publishing import gradescope

    rubric = _rubric(arguments)
    gradescope.export(rubric, arguments.zip)
    print(f"Wrote {arguments.zip}. On Gradescope, set the autograder's points to {rubric.automatic_points}.")
    return 0


def _verify(arguments: argparse.Namespace) -> int:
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


def _export_pack(arguments: argparse.Namespace) -> int:
    from loopboard.publishing import pack  # its libraries would slow every other command's start

    print("\n".join(pack.export(arguments.dir, arguments.seed or [1])))
    return 0


def _site(arguments: argparse.Namespace) -> int:
    from loopboard.publishing import site

    site.build(arguments.dir, arguments.offline, not arguments.no_solutions)
    print(f"Built {arguments.dir}. To try it, run this and open http://127.0.0.1:8000")
    print(f'python -m http.server --bind 127.0.0.1 --directory "{arguments.dir}"')
    return 0


def _play(arguments: argparse.Namespace) -> int:
    try:
        registry.play(arguments.game, arguments.seed)
    except (KeyboardInterrupt, EOFError):  # the usual ways to leave a game
        print("\nGoodbye.")
    return 0
