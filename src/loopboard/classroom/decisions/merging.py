"""What was edited in decisions.csv.

Each row says which version of the history it was written from. A cell that is as it was then is no edit,
so an old copy can't put back an old value. An edit to something that has been decided otherwise
since is kept as a conflict, for a person to settle.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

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
    for key, by_version in groups.items():
        edits.present.add(key)
        now, count = history.about(key), 0
        for version, rows in by_version.items():
            if change := _Comparison(sheet, rows, version, key, results.get(key), history, now).change():
                for row in rows if version else ():
                    if owners.names_another(row, key):
                        facts = {"name": row["student"], "owner": owners.name_of(key)}
                        raise sheet.refusal(Message("sheet.another-key", **facts), row)
                edits.changes += [{} for _ in range(count + 1 - len(edits.changes))]
                edits.changes[count][key] = change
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
    now: Decision

    def change(self) -> Change | None:
        first = next((row for row in self.rows if _is_first(row)), self.rows[0])
        rules = self.result.rules if self.result else []
        if "flags" in first.cells and self.version:  # those that the instructor saw
            rules = re.findall(r"([a-z][\w-]*) \(line", first["flags"])
        then = shown(self.history.about(self.key, self.version), rules)
        now = shown(self.now, rules)
        earlier = self.history.changes_of(self.key)
        taken_before = {cell: value for change in earlier for cell, value in change.taken.items()}
        fields: dict[str, Any] = {}
        taken = {}
        for column in dict.fromkeys([*(column for row in self.rows for column in row.answers), "looked"]):
            was, stands = then.get(column), now.get(column)
            answer, row = self._answer(column, was)
            before = taken_before.get(f"{self.version} {column}", _NEVER)
            if row is None or answer == (was if before is _NEVER else before):
                continue
            taken[f"{self.version} {column}"] = answer
            if answer == stands:
                continue
            # A cell that has gone back to how it was written may be an edit, or an old copy saved again.
            if answer != was and (stands in (was, before) or column == "looked"):
                fields |= self._fields(column, answer, row, rules)
            elif column != "extra":
                fields[CONFLICT + column] = str(as_cell(answer))
        if not taken:
            return None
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
            return [True] if answer or (is_cleared and self.now.stamps) else []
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

    def _fields(self, column: str, answer: Any, row: Row, rules: list[str]) -> dict[str, Any]:
        match column:
            case "zero":
                return self.now.fields_for_zero(answer, rules)
            case "use":
                return fields_for_use(self.result, answer)
            case "extra" if answer:  # the number in that row, which is the one that they saw
                total = row.answers.get("total", self.now.total)
                return {column: row.answers.get("style", self.now.style) if total is None else total}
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
