"""Which files in a marked folder are ours, so that we remove those that go out of date, and no others."""

import contextlib
import hashlib
import json
import re
from pathlib import Path

from loopboard.storage import write_atomically
from loopboard.wording import Message

ALWAYS_WRITTEN = ("class.html", "grades.csv", "grades.json")
_FORMAT = 1
_PLACE = ".loopboard/written.json"
_OUR_STYLE = b"pre, code { border-radius: 4px; background: rgba(128, 128, 128, 0.15);"  # the first release's


class OwnFiles:
    """One round of writing."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._before = _listed(folder)
        self._now: dict[str, str] = {}
        self.notes: list[Message] = []
        self.failed: list[Message] = []

    def write(self, name: str, content: str | bytes) -> None:
        data = content if isinstance(content, bytes) else content.encode("utf-8", "replace")
        path = self._folder / name
        try:
            old = path.read_bytes() if path.exists() else None
            if old != data:
                if old is not None and self._before.get(name) != _digest(old):
                    self._keep_a_copy(name, old)
                write_atomically(path, data, durable=name in ALWAYS_WRITTEN)
            self._now[name] = _digest(data)
        except PermissionError:
            self._fail(name)

    def _keep_a_copy(self, name: str, data: bytes) -> None:
        path = Path(name)
        copy = f".loopboard/replaced/{path.stem}-{_digest(data)[:10]}{path.suffix}"
        write_atomically(self._folder / copy, data)
        if name in self._before:
            self.notes.append(Message("outputs.was-edited", name=name, copy=copy))

    def _fail(self, name: str) -> None:
        self.failed.append(Message("outputs.in-use", name=name))
        if name in self._before:
            self._now[name] = self._before[name]

    def finish(self) -> None:
        """Removes what we wrote before, and haven't now."""
        for name in sorted(self._before.keys() - self._now.keys()):
            path = self._folder / name
            try:
                if not path.is_file() or not path.resolve().is_relative_to(self._folder):
                    continue
                # Where case doesn't count, a name that has only changed its case is the same file.
                if (
                    name.lower() in map(str.lower, self._now)
                    and _digest(path.read_bytes()) in self._now.values()
                ):
                    continue
                if _digest(path.read_bytes()) == self._before[name]:
                    path.unlink()
                else:
                    self.notes.append(Message("outputs.edited-and-old", name=name))
                    self._now[name] = self._before[name]
            except PermissionError:
                self._fail(name)
        write_atomically(self._folder / _PLACE, json.dumps({"format": _FORMAT, "files": self._now}))


def _listed(folder: Path) -> dict[str, str]:
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads((folder / _PLACE).read_bytes())
        if stored["format"] == _FORMAT:
            return dict(stored["files"])
    return _left_by_the_first_release(folder)


def _left_by_the_first_release(folder: Path) -> dict[str, str]:
    """It kept no list, so its pages are known by their names and their style. A copy of each is kept."""
    found = {}
    for path in [*folder.glob("feedback/*.html"), *folder.glob("lessons/*.html")]:
        name = path.relative_to(folder).as_posix()
        is_named_so = re.fullmatch(r"feedback/[\w-]+-[0-9a-f]{6}\.html|lessons/\d\d\w?-[a-z-]+\.html", name)
        if is_named_so and path.is_file() and _OUR_STYLE in (data := path.read_bytes()):
            write_atomically(folder / ".loopboard" / "replaced" / name, data, durable=False)
            found[name] = _digest(data)
    return found


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
