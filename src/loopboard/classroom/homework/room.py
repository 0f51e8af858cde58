"""Learners' folders, read again and again. Only each one's progress file is opened, and nothing is run."""

import os
import stat
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.progress_file import read_work
from loopboard.classroom.homework.results import Result, reported_outcome
from loopboard.course.folder import DEFAULT
from loopboard.course.progress import FILE_NAME, Place, Record, Work
from loopboard.errors import UserError
from loopboard.wording import Message

MOST_BYTES = 2_000_000  # a whole course's progress is under a tenth of this
_DEEPEST = 3  # folders below a path, such as section/learner/course
# Don't wait for a pipe's other end, follow a link to somebody else's file, or change line ends.
_FLAGS = os.O_RDONLY | sum(getattr(os, name, 0) for name in ("O_NONBLOCK", "O_NOFOLLOW", "O_BINARY"))


@dataclass
class _Seat:
    """What was last read in one learner's folder."""

    signature: object = None
    work: Work | None = None
    trouble: Message | None = None


class Room:
    def __init__(self, homework: Homework, paths: Sequence[Path], out: Path) -> None:
        for path in paths:
            if not os.path.isdir(path):
                raise UserError(str(Message("room.not-a-folder", path=path)))
        self._homework = homework
        self._not_learners = out.resolve(), Path.home().resolve()  # on a hub, the instructor has a folder too
        self._paths = list(dict.fromkeys(path.resolve() for path in paths))
        self._seats: dict[Path, _Seat] = {}

    def look(self, for_newcomers: bool = True) -> bool:
        """Whether anything has changed."""
        known = set(self._seats)
        for path in self._paths if for_newcomers else ():
            for folder in self._learners_in(path, 0):
                self._seats.setdefault(folder, _Seat())
        for folder in {parent for inner in self._seats for parent in inner.parents} & self._seats.keys():
            if self._seats[folder].work is None:  # a home that couldn't be read at first, or a class's folder
                del self._seats[folder]
        changes = [self._read(folder, seat) for folder, seat in self._seats.items()]
        return any(changes) or known != self._seats.keys()

    def results(self) -> list[Result]:
        results = []
        for name, seat in zip(_names(list(self._seats)), self._seats.values(), strict=True):
            work = seat.work or Work()
            records = {task.name: work.exercises.get(task.name, Record()) for task in self._homework.tasks}
            outcomes = {name: reported_outcome(record) for name, record in records.items()}
            notes = (
                [Message("room.trouble", why=seat.trouble, has_earlier=bool(seat.work))]
                if seat.trouble
                else []
            )
            result = Result(name, outcomes, works=[work], place=work.place, notes=notes)
            result.is_unread = bool(seat.trouble) and not seat.work
            results.append(result)
        return results

    def _learners_in(self, folder: Path, depth: int) -> Iterator[Path]:
        # A home may let us through to the course, and show us nothing else.
        if os.path.isdir(folder / DEFAULT) and not os.path.islink(folder / DEFAULT):
            yield folder / DEFAULT
            if depth:
                return
        if os.path.lexists(folder / FILE_NAME) or os.path.lexists(folder / ".loopboard" / "delivered.json"):
            yield folder
            if depth:
                return
        try:
            with os.scandir(folder) as entries:
                inside = sorted(
                    e.name for e in entries if e.is_dir(follow_symlinks=False) and e.name[0] != "."
                )
        except OSError as error:
            if depth < 2 and isinstance(error, PermissionError):
                yield folder  # so that the instructor is told
            return
        for name in inside if depth < _DEEPEST else ():
            if folder / name not in self._not_learners and name != DEFAULT.name:
                yield from self._learners_in(folder / name, depth + 1)

    def _read(self, folder: Path, seat: _Seat) -> bool:
        """A file that can't be used leaves the last good reading on show."""
        before = replace(seat)
        try:
            facts = os.lstat(folder / FILE_NAME)
            signature = facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size, facts.st_ino
            if signature == seat.signature:
                return False
            seat.signature = signature
            seat.work, seat.trouble = self._with_place(read_work(_bytes_of(folder / FILE_NAME)), facts), None
        except FileNotFoundError:
            is_gone = seat.work or not os.path.isdir(folder)
            seat.signature, seat.trouble = None, Message("room.gone") if is_gone else None
        except OSError as error:
            trouble = Message(
                "room.unreadable", why=error.strerror, is_shut=isinstance(error, PermissionError)
            )
            seat.signature, seat.trouble = None, trouble
        except UserError as error:
            seat.trouble = Message("room.refused", why=str(error))
        return seat != before

    def _with_place(self, work: Work, facts: os.stat_result) -> Work:
        """Format 1 has no place, but it lists the exercises in the order in which they were begun."""
        if not work.place.exercise and work.exercises:
            saved = datetime.fromtimestamp(max(0, min(facts.st_mtime, 2**32)), UTC)
            work.place = Place(list(work.exercises)[-1], saved.isoformat(timespec="seconds"))
        return work


def _bytes_of(path: Path) -> bytes:
    if not stat.S_ISREG(os.lstat(path).st_mode):
        raise UserError(str(Message("room.not-a-file")))
    with open(os.open(path, _FLAGS), "rb") as file:
        data = file.read(MOST_BYTES + 1) or b""
    if len(data) > MOST_BYTES:
        raise UserError(str(Message("room.huge", most=MOST_BYTES // 10**6)))
    return data


def _names(folders: Sequence[Path]) -> list[str]:
    """What differs between their paths: `ann`, of /home/ann/loopboard-course."""
    paths = [(folder.parent if folder.name == DEFAULT.name else folder).parts for folder in folders]
    uses = Counter(parts[-1] for parts in paths)
    names = ["/".join(parts[-2:]) if uses[parts[-1]] > 1 else parts[-1] for parts in paths]
    uses = Counter(names)
    return [str(folder) if uses[name] > 1 else name for name, folder in zip(names, folders, strict=True)]
