"""What was edited in decisions.csv.

Each row says which version of the history it was written from. A cell that is as it was then is no edit,
so an old copy can't put back an old value. An edit to something that has been decided otherwise
since is kept as a conflict, for a person to settle. A copy that stays open may change its own edits;
one that lacks an edit already taken from its version is another copy, and may not.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from loopboard.classroom.decisions.answers import fields_for_use
from loopboard.classroom.decisions.decision import COLUMN, CONFLICT, Change, Decision
from loopboard.classroom.decisions.history import History
from loopboard.classroom.decisions.owners import Owners, RowKey, file_named, token
from loopboard.classroom.decisions.sheet import Row, Sheet, is_spoilt, number_in
from loopboard.classroom.results import Result
from loopboard.wording import Message

_NEVER = object()


@dataclass
class Edits:
    changes: list[dict[str, Change]] = field(default_factory=list)  # more than one if versions are mixed
    strays: list[Row] = field(default_factory=list)  # they hold something, and are nobody's
    present: set[str] = field(default_factory=set)  # the students who have a row
    second_thoughts: list[Message] = field(default_factory=list)  # an old copy's changes to its own edits


class _Cell(NamedTuple):
    """One that isn't as it was when last read."""

    column: str
    row: Row
    answer: Any
    written: Any  # what its version had there
    last_taken: Any  # from a copy of that version; _NEVER if nothing was


def shown(decision: Decision, rules: list[str]) -> dict[str, Any]:
    """A decision, by the columns of decisions.csv."""
    own = {name: value for name, value in decision.fields.items() if name.startswith(COLUMN)}
    return own | {
        "zero": decision.zero(rules),
        "style": decision.style,
        "total": decision.total,
        "use": decision.use,
        "comment": decision.comment or None,
        "mended": decision.mended,
        "extra": decision.is_extra_confirmed or None,
    }


def as_cell(answer: Any) -> Any:
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    return "" if answer is None else answer


def edits_in(
    sheet: Sheet, results: Mapping[str, Result], history: History, is_foreign: Callable[[Row], bool]
) -> Edits:
    """Nothing is recorded yet, so a refusal leaves all as it was."""
    edits, owners = Edits(), Owners(results, history)
    groups: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in sheet.rows:
        row_key = RowKey.parse(row["key"])
        if key := None if is_foreign(row) else owners.of(row):
            groups[key][row_key.version if row_key else ""].append(row)
        elif row.is_filled:
            edits.strays.append(row)
    comparisons = {
        key: [
            _Comparison(sheet, rows, version, key, results.get(key), history) for version, rows in by.items()
        ]
        for key, by in groups.items()
    }
    other_copies = {each.version for theirs in comparisons.values() for each in theirs if each.lacks_an_edit}
    for key, theirs in comparisons.items():
        edits.present.add(key)
        now, count = history.about(key), 0
        for comparison in theirs:
            if change := comparison.change(now, comparison.version in other_copies):
                for row in comparison.rows if comparison.version else ():
                    if owners.names_another(row, key):
                        facts = {"name": row["student"], "owner": owners.name_of(key)}
                        raise sheet.refusal(Message("sheet.another-key", **facts), row)
                edits.changes += [{} for _ in range(count + 1 - len(edits.changes))]
                edits.changes[count][key] = change
                edits.second_thoughts += comparison.second_thoughts(now, change)
                now, count = now.after(change), count + 1
    return edits


@dataclass
class _Comparison:
    """One student's rows of one version, against what stood then and what stands now."""

    sheet: Sheet
    rows: list[Row]
    version: str
    key: str
    result: Result | None
    history: History

    @property
    def _first(self) -> Row:
        return next((row for row in self.rows if _is_first(row)), self.rows[0])

    @property
    def _rules(self) -> list[str]:
        if "flags" in self._first.cells and self.version:  # those that the instructor saw
            return re.findall(r"([a-z][\w-]*) \(line", self._first["flags"])
        return self.result.rules if self.result else []

    @cached_property
    def _edited(self) -> list[_Cell]:
        then = shown(self.history.about(self.key, self.version), self._rules)
        earlier = self.history.changes_of(self.key)
        taken = {cell: value for change in earlier for cell, value in change.taken.items()}
        cells = []
        for column in dict.fromkeys([*(column for row in self.rows for column in row.answers), "looked"]):
            written, last_taken = then.get(column), taken.get(f"{self.version} {column}", _NEVER)
            answer, row = self._answer(column, written)
            if row is not None and answer != (written if last_taken is _NEVER else last_taken):
                cells.append(_Cell(column, row, answer, written, last_taken))
        return cells

    @property
    def lacks_an_edit(self) -> bool:
        return any(cell.answer == cell.written for cell in self._edited)

    def second_thoughts(self, now: Decision, change: Change) -> Iterator[Message]:
        """These can't be told from a colleague's edits of the same cells, in a copy of the same version."""
        before, after = shown(now, self._rules), shown(now.after(change), self._rules)
        for cell in self._edited:
            old, new = before.get(cell.column), after.get(cell.column)
            if old != new and old not in (cell.written, None):
                facts = {"name": change.name, "column": cell.column.removeprefix(COLUMN)}
                yield Message("sheet.changed-again", old=str(as_cell(old)), new=str(as_cell(new)), **facts)

    def change(self, now: Decision, is_another_copy: bool) -> Change | None:
        if not self._edited:
            return None
        standing = shown(now, self._rules)
        fields: dict[str, Any] = {}
        for column, row, answer, written, last_taken in self._edited:
            stands = standing.get(column)
            if answer == stands:
                continue
            has_seen_it = stands == written or (stands == last_taken and not is_another_copy)
            # A cell that has gone back to how it was written may be an edit, or an old copy saved again.
            if answer != written and (has_seen_it or column == "looked"):
                fields |= self._fields(column, answer, row, now)
            elif column != "extra":
                fields[CONFLICT + column] = str(as_cell(answer))
        taken = {f"{self.version} {cell.column}": cell.answer for cell in self._edited}
        first, earlier = self._first, self.history.changes_of(self.key)
        if self.result:
            name, file, stamp = self.result.name, self.result.entry.file, self.result.stamp
        else:
            name, file, stamp = earlier[-1].name, earlier[-1].file, earlier[-1].stamp
        is_stamp = re.fullmatch(r"[a-z][0-9a-f]{20}", first["program"].lower())
        return Change(name, file, first["program"].lower() if is_stamp else stamp, fields, taken)

    def _answer(self, column: str, was: Any) -> tuple[Any, Row | None]:
        """Of several rows, the one that was edited speaks."""
        said = [(answer, row) for row in self.rows for answer in self._said(row, column, was)]
        edited = [(answer, row) for answer, row in said if answer != was]
        edited = [each for each in edited if each[0] is not None] or edited
        if len({answer for answer, _ in edited}) > 1:
            name = self.result.name if self.result else self.rows[0]["student"]
            problem = Message("sheet.disagree", name=name, column=column.removeprefix(COLUMN))
            raise self.sheet.refusal(problem, *(row for _, row in edited))
        return (edited or said)[0] if said else (None, None)

    def _said(self, row: Row, column: str, was: Any) -> list[Any]:
        """One answer, or none."""
        answer = row.answers.get(column)
        if column == "looked":  # the first release asked for the program cell to be cleared
            is_cleared = self.version and _is_first(row) and row.cells.get("program") == ""
            return [True] if answer or (is_cleared and self.history.about(self.key).stamps) else []
        if column not in row.answers:
            return []
        if column == "use":
            row_key, file = RowKey.parse(row["key"]), file_named(row, self.result)
            if was and row_key and (row_key.file == token(was) or self._was_renamed(was, row)):
                file = was
            if answer:
                return [file]
            return [None] if file == was else []
        if column == "extra":
            answer = answer or None
        if isinstance(answer, str) and isinstance(was, str) and answer != was and not self.sheet.is_unicode:
            answer = was if is_spoilt(answer, was) else answer
        return [answer] if answer is not None or _is_first(row) else []

    def _was_renamed(self, chosen: str, row: Row) -> bool:
        """The chosen file has the first row, whatever it is called now."""
        if not self.result or any(entry.file == chosen for entry in self.result.entries):
            return False
        return _is_first(row) and bool(self.result.entry.program and self.result.entry.is_candidate)

    def _fields(self, column: str, answer: Any, row: Row, now: Decision) -> dict[str, Any]:
        match column:
            case "zero":
                return now.fields_for_zero(answer, self._rules)
            case "use":
                return fields_for_use(self.result, answer)
            case "extra" if answer:  # the number in that row, which is the one that they saw
                total = row.answers.get("total", now.total)
                return {column: row.answers.get("style", now.style) if total is None else total}
            case "mended" if answer:
                points = number_in(row["if_mended"])
                if points is None and self.result:
                    points = self.result.suggestion
                if points is None:
                    raise self.sheet.refusal(Message("decisions.no-suggestion", name=row["student"]), row)
                return {column: points}
        return {column: answer}


def _is_first(row: Row) -> bool:
    key = RowKey.parse(row["key"])
    return not key or key.is_first
