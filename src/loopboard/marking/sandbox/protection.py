"""Stops a marked program from changing files, using the network or starting other programs."""

import contextlib
import os
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any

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
_watchers: list[list[str]] = []


@contextlib.contextmanager
def protected() -> Iterator[list[str]]:
    """Stops accidents, not attacks. Gives the list of what was stopped."""
    _listen()
    blocked: list[str] = []
    _watchers.append(blocked)
    try:
        yield blocked
    finally:
        _watchers.pop()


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
        if deed not in _watchers[-1]:
            _watchers[-1].append(deed)
        raise PermissionError(f"a program may not {deed} while it is being marked")
