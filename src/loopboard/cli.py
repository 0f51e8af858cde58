"""The `loopboard` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from loopboard.console import queens, stratagem
from loopboard.course import folder, lab
from loopboard.errors import UserError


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
    start.set_defaults(run=_start)

    init = commands.add_parser("init", help="copy the course to a folder; never overwrites your work")
    init.add_argument("dir", type=Path)
    init.set_defaults(run=_init)

    play = commands.add_parser("play", help="play a game at the console")
    play.add_argument("game", choices=["queens", "stratagem"])
    play.add_argument("--seed", type=int, metavar="N", help="repeats Stratagem's random empty cell")
    play.set_defaults(run=_play)
    return parser


def _init(arguments: argparse.Namespace) -> int:
    for line in folder.init(arguments.dir):
        print(line)
    return 0


def _start(arguments: argparse.Namespace) -> int:
    _init(arguments)
    return lab.open_course(arguments.dir, arguments.lab_arguments)


def _play(arguments: argparse.Namespace) -> int:
    try:
        if arguments.game == "queens":
            queens.play()
        else:
            stratagem.play(arguments.seed)
    except (KeyboardInterrupt, EOFError):  # the usual ways to leave a game
        print("\nGoodbye.")
    return 0
