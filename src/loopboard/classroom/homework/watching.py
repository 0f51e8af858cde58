"""`loopboard homework --watch`: rewrites the page's files as the learners work."""

import contextlib
import itertools
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from loopboard.classroom import gradebook
from loopboard.classroom.homework import output
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.pages import PAGE, Pages
from loopboard.classroom.homework.room import Room
from loopboard.wording import Message

_PAUSE = 0.7  # seconds between looks
_SLOW_EVERY = 3  # looks


class Watcher:
    def __init__(self, homework: Homework, paths: Sequence[Path], out: Path) -> None:
        self._room = Room(homework, paths, out)
        output.check_folder(out, paths)
        self._homework, self._out, self.pages = homework, out, Pages(homework, is_live=True)
        self._parts: output.Parts = {}
        self._version = 0
        self._is_behind = True  # the files, behind what has been read

    def update(self, in_full: bool = True) -> None:
        """In full, it also looks for new learners, and dates the pages themselves for one that reloads."""
        self._is_behind |= self._room.look(for_newcomers=in_full)
        now = _now()
        if self._is_behind:
            results = self._room.results()
            self._parts = self.pages.parts(results, [] if results else [Message("room.empty")])
            self._version = max(now, self._version + 1)
            output.write_live_parts(self._out, self._parts, self._version)
            output.write_json(self._out, self._homework, results, is_live=True)
        self._beat({"at": now, "version": self._version}, in_full or self._is_behind)
        self._is_behind = False

    def stop(self) -> None:
        self._beat({"at": _now(), "version": self._version, "stopped": True}, True)

    def _beat(self, beat: output.Beat, with_pages: bool) -> None:
        output.write_beat(self._out, beat)
        if with_pages:
            output.write_pages(self._out, self.pages, self._parts, beat)


def watch(homework: Homework, paths: Sequence[Path], out: Path) -> int:
    watcher = Watcher(homework, paths, out)
    with output.writing_to(out):
        removed = gradebook.write(out, None, [])  # they would seem to go with the live page
        watcher.update()
    print(
        *removed.notes, Message("room.watching", page=(out / f"{PAGE}.html").resolve()), sep="\n", flush=True
    )
    threading.Thread(target=_keep_decks, args=[watcher.pages, out], daemon=True).start()
    said = ""
    try:
        for count in itertools.count(1):
            time.sleep(_PAUSE)
            try:
                watcher.update(in_full=count % _SLOW_EVERY == 0)
            except OSError as error:  # Windows won't replace a file while a browser is reading it
                if error.strerror != said:
                    print(Message("room.cannot-write", why=(said := error.strerror or "")), flush=True)
    except KeyboardInterrupt:
        with contextlib.suppress(OSError):
            watcher.stop()
    return 0


def _keep_decks(pages: Pages, out: Path) -> None:
    """Each takes seconds to make, which the page mustn't wait for. A new mistake may call for another."""
    made = 0
    while True:
        if made < (made := len(pages.linked)):
            for trouble in pages.write_decks(out):
                print(trouble, flush=True)
        time.sleep(_PAUSE)


def _now() -> int:
    """As JavaScript counts time."""
    return int(time.time() * 1000)
