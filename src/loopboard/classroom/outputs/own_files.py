"""Which files in a marked folder are ours, so that we remove those that go out of date, and no others."""

import contextlib
import hashlib
import json
import re
from collections import defaultdict
from pathlib import Path

from loopboard.storage import write_atomically
from loopboard.wording import Message

ALWAYS_WRITTEN = ("class.html", "grades.csv", "grades.json")
_FORMAT = 1
_OUR_STYLE = b"pre, code { border-radius: 4px; background: rgba(128, 128, 128, 0.15);"  # the first release's


class Register:
    """What we have put in each file, a line for each. A run that is cut short leaves it true."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.digests: dict[str, set[str]] = defaultdict(set)
        for line in path.read_bytes().splitlines() if path.exists() else ():
            with contextlib.suppress(ValueError, KeyError, TypeError):
                stored = json.loads(line)
                if stored["format"] == _FORMAT:
                    self.digests[str(stored["file"])].add(stored["sha256"])

    def holds(self, name: str, data: bytes) -> bool:
        return _digest(data) in self.digests.get(name, ())

    def add(self, name: str, data: bytes) -> None:
        if not self.holds(name, data):
            self.digests[name].add(_digest(data))
            with self.path.open("a", encoding="ascii") as file:
                file.write(_line(name, _digest(data)))

    def keep_only(self, digests: dict[str, set[str]]) -> None:
        write_atomically(self.path, "".join(_line(name, d) for name in digests for d in digests[name]))


class OwnFiles:
    """One round of writing."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._register = folder, Register(folder / ".loopboard" / "pages.jsonl")
        self._now: dict[str, set[str]] = {}
        self.notes: list[Message] = []
        self.failed: list[Message] = []
        if not self._register.path.exists():
            self._adopt_the_first_releases()

    def write(self, name: str, content: str | bytes) -> None:
        data = content if isinstance(content, bytes) else content.encode("utf-8", "replace")
        path = self._folder / name
        try:
            old = path.read_bytes() if path.exists() else None
            if old is not None and old != data and not self._register.holds(name, old):
                copy = set_aside(self._folder, name, old)
                if name in self._register.digests:
                    self.notes.append(Message("outputs.was-edited", name=name, copy=copy))
            self._register.add(name, data)
            if old != data:
                write_atomically(path, data, durable=name in ALWAYS_WRITTEN)
            self._now[name] = {_digest(data)}
        except PermissionError:
            self._leave(name, self.failed, "outputs.in-use")

    def finish(self) -> None:
        """Removes what we wrote before, and haven't now."""
        current = {name.lower(): self._folder / name for name in self._now}
        for name in sorted(self._register.digests.keys() - self._now.keys()):
            path, twin = self._folder / name, current.get(name.lower())
            try:
                if not path.is_file() or not path.resolve().is_relative_to(self._folder):
                    continue
                if twin and twin.exists() and path.samefile(twin):  # as where case doesn't count
                    continue
                if self._register.holds(name, path.read_bytes()):
                    path.unlink()
                else:
                    self._leave(name, self.notes, "outputs.edited-and-old")
            except PermissionError:
                self._leave(name, self.failed, "outputs.in-use")
        self._register.keep_only(self._now)

    def _leave(self, name: str, messages: list[Message], key: str) -> None:
        messages.append(Message(key, name=name))
        self._now[name] = self._register.digests[name]

    def _adopt_the_first_releases(self) -> None:
        """It kept no list, so its pages are known by their names and their style. A copy of each is kept."""
        for path in [*self._folder.glob("feedback/*.html"), *self._folder.glob("lessons/*.html")]:
            name = path.relative_to(self._folder).as_posix()
            is_named_so = re.fullmatch(r"(feedback/[\w-]+-[0-9a-f]{6}|lessons/\d\d\w?-[a-z-]+)\.html", name)
            if is_named_so and path.is_file() and _OUR_STYLE in (data := path.read_bytes()):
                set_aside(self._folder, name, data)
                self._register.add(name, data)


def set_aside(folder: Path, name: str, data: bytes) -> str:
    """Keeps what someone else may have written, before it is replaced. Gives its place."""
    copy = f".loopboard/replaced/{Path(name).stem}-{_digest(data)[:10]}{Path(name).suffix}"
    write_atomically(folder / copy, data)
    return copy


def _line(name: str, digest: str) -> str:
    return json.dumps({"format": _FORMAT, "file": name, "sha256": digest}) + "\n"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
