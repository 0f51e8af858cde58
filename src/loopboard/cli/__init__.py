"""The `loopboard` command. Each of its commands is a module here, with `add_to(commands)` and a handler."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from loopboard import slow_imports
from loopboard.errors import UserError

# In the order of --help. A handler imports what is slow to import, so that the others start quickly.
_COMMANDS = (
    "start",
    "init",
    "play",
    "check",
    "new",
    "verify",
    "export",
    "site",
    "grade",
    "desk",
    "homework",
)


def main(argv: Sequence[str] | None = None) -> int:
    slow_imports.skip_the_needless()
    arguments = _parse(list(sys.argv[1:] if argv is None else argv))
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


def _parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="loopboard", description="Learn decisions, loops and 2-D arrays through two board games."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in _COMMANDS:
        importlib.import_module(f"{__name__}.{name}").add_to(commands)
    command = commands.choices.get(words[0]) if words else None
    if not (command and command.get_default("lab_arguments") is not None and "--" in words):
        return parser.parse_args(words)
    split = words.index("--")
    arguments = parser.parse_args(words[:split])
    arguments.lab_arguments = words[split + 1 :]
    return arguments
