"""Stops a marked program from changing files, using the network or starting other programs."""

import contextlib
import os
import sys
import traceback
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from loopboard.running.outside_functions import CELL_PREFIX

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_FORBIDDEN = {
    "change a file": "os.remove os.rename os.mkdir os.rmdir os.truncate os.chmod os.chown os.link os.symlink "
    "os.utime shutil.rmtree shutil.move shutil.copyfile sqlite3.connect",
    "use the network": "socket.__new__ socket.getaddrinfo socket.gethostbyname socket.gethostbyaddr",
    "start or stop a program": "subprocess.Popen os.system os.exec os.fork os.forkpty os.posix_spawn "
    "os.spawn "
    "os.startfile os.kill os.killpg webbrowser.open _winapi.CreateProcess",
}
_EVENTS = {event: deed for deed, events in _FORBIDDEN.items() for event in events.split()}
_MOST_REFUSALS = 100


class Refusal(NamedTuple):
    deed: str
    error: PermissionError


_watchers: list[list[Refusal]] = []


@contextlib.contextmanager
def protected() -> Iterator[list[Refusal]]:
    """Stops accidents, not attacks. Gives the list of what was stopped."""
    _listen()
    refusals: list[Refusal] = []
    _watchers.append(refusals)
    try:
        yield refusals
    finally:
        _watchers.pop()


def programs_deeds(refusals: list[Refusal], crashed_with: str) -> list[str]:
    """A library that tries something for itself, and does without it, has done nothing for the program."""
    passed_on = crashed_with in ("URLError", "OSError", "FileNotFoundError", "ConnectionError")
    return list(dict.fromkeys(deed for deed, error in refusals if passed_on or _reached_the_program(error)))


def _reached_the_program(error: PermissionError) -> bool:
    files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    # The modules that were handed in have no folder; nor have Python's frozen ones, whose names begin with <.
    return any(
        name.startswith(CELL_PREFIX) or not (os.path.dirname(name) or name[0] == "<") for name in files
    )


@cache
def _listen() -> None:
    sys.addaudithook(_audit)  # a hook can't be removed, so it sleeps between runs


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if not _watchers:
        return
    deed = _EVENTS.get(event)
    if event == "open" and arguments[2] & _WRITING and not isinstance(arguments[0], int):
        deed = None if arguments[0] == os.devnull else "write a file"
    if event == "import" and arguments[0].startswith("multiprocessing.popen"):
        deed = "start or stop a program"  # its own way of starting one raises no event
    if deed:
        error = PermissionError(f"a program may not {deed} while it is being marked")
        if len(_watchers[-1]) < _MOST_REFUSALS:
            _watchers[-1].append(Refusal(deed, error))
        raise error
