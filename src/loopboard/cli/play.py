"""`loopboard play`"""

import argparse

from loopboard.cli import options
from loopboard.games import registry


def add_to(commands: options.Commands) -> None:
    command = commands.add_parser("play", help="play a game at the console")
    command.add_argument("game", choices=registry.names())
    command.add_argument("--seed", type=int, metavar="N", help="repeats a random start")
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    try:
        registry.play(arguments.game, arguments.seed)
    except (KeyboardInterrupt, EOFError):  # the usual ways to leave a game
        print("\nGoodbye.")
    return 0
