"""A marked folder: its students, the instructor's decisions about them, and the files made from both.

Several may be open on one folder at once, as with a desk beside a running `grade`.
"""

import contextlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from loopboard.classroom import marks_file
from loopboard.classroom.decisions.answers import fields_for
from loopboard.classroom.decisions.decision import Change
from loopboard.classroom.decisions.history import Act, History
from loopboard.classroom.decisions.sheet_keeper import SheetKeeper
from loopboard.classroom.kept import Kept, Shelf
from loopboard.classroom.marks_file import Marks
from loopboard.classroom.outputs.alike import Alike
from loopboard.classroom.outputs.writing import Outputs, Written
from loopboard.classroom.results import Entry, Result
from loopboard.errors import UserError
from loopboard.wording import Message

_LONGEST_WAIT = 120  # seconds, for another process to finish with the folder
_TRIES = 3


class MarkedClass:
    def __init__(self, folder: Path, marks: Marks | None = None) -> None:
        """`marks` are new ones, to keep there."""
        self.folder = folder = Path(folder).resolve()
        self._seen: dict[Path, object] = {}
        if not marks and not (folder / marks_file.PLACE).is_file():
            marks_file.load(folder)  # which says why it can't
        self._lock = FileLock(folder / ".loopboard" / "decisions.lock", _LONGEST_WAIT)
        self._assignment = assignment = marks.rubric.name if marks else marks_file.assignment_in(folder)
        self.history = History(folder, assignment)
        self._sheet = SheetKeeper(folder, assignment, self.history)
        self._outputs = Outputs(folder, self.program)
        self.results: dict[str, Result] = {}
        self.sheet_problem = ""
        if marks:
            self._keep(marks)
        else:
            self.refresh()

    def keep_causes(self, marks: Marks) -> bool:
        """For the marks that it was given, now explained. False if another run's have taken their place."""
        with self._locked():
            self._catch_up()
            if self._marks is marks:
                self._keep(marks)
            return self._marks is marks

    def _keep(self, marks: Marks) -> None:
        with self._locked():
            if (self.folder / marks_file.PLACE).exists():
                self._insist_on(marks_file.assignment_in(self.folder) or self._assignment)
            self._outputs.withdraw_gradebook()
            marks_file.save(self.folder, marks)
            self._is_new(self.folder / marks_file.PLACE)
            self._adopt(marks)
            self._catch_up()

    def refresh(self) -> bool:
        """Takes in what has happened on disk. True if anything has."""
        watched = (self.folder / marks_file.PLACE, self.history.path, self._sheet.path)
        if all(self._seen.get(path, ()) == _signature(path) for path in watched):
            return False
        with self._locked():
            self._catch_up()
        return True

    def program(self, entry: Entry) -> Kept | None:
        """Its source, and its assessment with the evidence."""
        return self._shelf.recall(entry.program) if entry.program else None

    def alike(self) -> list[Alike]:
        return self._outputs.alike(self._marks, list(self.results.values()))

    def notices(self) -> list[Message]:
        return list(self._sheet.notices(self.results))

    def comments(self) -> list[str]:
        """Those in use, the commonest first."""
        counts = Counter(result.decision.comment for result in self.results.values())
        return [comment for comment, _ in counts.most_common() if comment]

    def decide(self, who: Result | Iterable[Result], **answers: Any) -> Act | None:
        """One step, however many it is for. It is about their work as those results show it."""
        return self.decide_each((result, answers) for result in ([who] if isinstance(who, Result) else who))

    def decide_each(self, answers: Iterable[tuple[Result, Mapping[str, Any]]]) -> Act | None:
        """None if it would change nothing."""
        with self._locked():
            self._catch_up()
            changes = {}
            for seen, theirs in answers:
                now = self.history.about(seen.key)
                fields = fields_for(Result(seen.rubric, seen.submission, now), theirs)
                if theirs.get("extra"):  # the number that was on show, though another desk has changed it
                    fields["extra"] = fields_for(seen, theirs)["extra"]
                change = Change(seen.name, seen.entry.file, seen.stamp, fields)
                if now.after(change) != now:
                    changes[seen.key] = change
            if not changes:
                return None
            self._outputs.withdraw_gradebook()
            act = self.history.add("desk", changes)
            self._catch_up()
            return act

    def undo(self, act_id: str) -> Act:
        """The history keeps both the step and its undoing."""
        with self._locked():
            self._catch_up()
            act = self.history.undo(act_id, "desk")
            self._outputs.withdraw_gradebook()
            self._catch_up()
            return act

    @property
    def is_written(self) -> bool:
        """Whether the files for people to read are as the marks and decisions now stand."""
        return self._outputs.written_for() == self._state

    def write_outputs(self) -> Written:
        """UserError while decisions.csv isn't understood, as what it holds would be missing from them."""
        with self._locked(FileLock(self.folder / ".loopboard" / "outputs.lock", _LONGEST_WAIT)):
            for _ in range(_TRIES):
                with self._locked():
                    sheet_notes = self._write_sheet()
                    state, marks, results = self._state, self._marks, list(self.results.values())
                # The pages take longest, and a decision needn't wait for them.
                written = self._outputs.write_pages(marks, results, self.notices())
                with self._locked():
                    self._catch_up()
                    if self._state == state:
                        self._outputs.write_gradebook(marks, results, written, state)
                        break
            else:
                written.failed.append(str(Message("marked.still-changing")))
        written.news[:0] = self.take_news()
        written.remarks[:0] = map(str, [*sheet_notes, *self.notices()])
        return written

    def take_news(self) -> list[str]:
        """What has been taken from decisions.csv, put right in it or set aside, since the last call."""
        news = [*self._sheet.news, *self._outputs.news]
        self._sheet.news, self._outputs.news = [], []
        return list(map(str, news))

    def _write_sheet(self) -> list[Message]:
        for _ in range(_TRIES):
            self._seen.pop(self._sheet.path, None)
            self._catch_up()
            if self.sheet_problem:
                raise UserError(self.sheet_problem)
            try:
                if self._sheet.write(self.results):
                    return []
            except PermissionError:
                break
        return [Message("sheet.in-use")]

    @property
    def _state(self) -> str:
        return f"{self.history.version} {self._seen[self.folder / marks_file.PLACE]}"

    def _catch_up(self) -> None:
        if self._is_new(self.folder / marks_file.PLACE):
            try:
                self._adopt(marks_file.load(self.folder))
            except UserError:
                del self._seen[self.folder / marks_file.PLACE]
                raise
        self._apply_history()
        if self._is_new(self._sheet.path):
            version = self.history.version
            try:
                self._sheet.take_edits(self.results)
                self.sheet_problem = ""
            except UserError as error:
                self.sheet_problem = str(error)
            if self.history.version != version:
                self._outputs.withdraw_gradebook()
                self._apply_history()

    def _insist_on(self, assignment: str) -> None:
        if assignment != self._assignment:
            raise UserError(str(Message("marked.replaced", folder=str(self.folder), assignment=assignment)))

    def _adopt(self, marks: Marks) -> None:
        self._insist_on(marks.rubric.name)
        self._marks, self.rubric, self.course, self.options = marks, marks.rubric, marks.course, marks.options
        self._shelf, self.results = Shelf(self.folder, marks.rubric), {}
        self._seen.pop(self.history.path, None)
        self._seen.pop(self._sheet.path, None)  # a row that was nobody's may be someone's now

    def _apply_history(self) -> None:
        if self._seen.get(self.history.path, ()) == _signature(self.history.path):
            return
        self.history.catch_up()
        self._is_new(self.history.path)
        results = {}
        for submission in self._marks.submissions:
            key = submission.student.key
            decision, old = self.history.about(key), self.results.get(key)
            is_same = old and old.decision == decision
            results[key] = (
                old
                if old and is_same
                else Result(self.rubric, submission, decision, self.options.extra_credit)
            )
        self.results = results

    def _is_new(self, path: Path) -> bool:
        before, self._seen[path] = self._seen.get(path, ()), _signature(path)
        return before != self._seen[path]

    @contextlib.contextmanager
    def _locked(self, lock: FileLock | None = None) -> Iterator[None]:
        try:
            with lock or self._lock:
                yield
        except Timeout:
            raise UserError(str(Message("marked.busy", folder=str(self.folder)))) from None
        except OSError as error:
            where = str(error.filename2 or error.filename or self.folder)
            raise UserError(str(Message("marked.cant-write", path=where, why=error.strerror))) from None


def _signature(path: Path) -> object:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
