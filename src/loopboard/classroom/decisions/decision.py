"""What stands for one student, and one change to it."""

from dataclasses import dataclass, field
from typing import Any

# A field is style, total, mended, extra, use, comment or looked; or one of these, and then a name.
FLAG = "flag:"  # a rule: True if confirmed, False if waived
COLUMN = "column:"  # one that the instructor added to decisions.csv
CONFLICT = "conflict:"  # a column: what an older copy of decisions.csv wanted there
ANY_RULE = "other"  # for a zero where nothing is flagged
MOST_POINTS = 100_000


@dataclass(frozen=True)
class Change:
    name: str  # the student's, and their file's, for when they are no longer in the download
    file: str
    stamp: str  # the fingerprint of the work that was decided about
    fields: dict[str, Any]  # None clears one
    taken: dict[str, Any] = field(default_factory=dict)  # the cells that it came from, by "VERSION COLUMN"

    @property
    def is_sound(self) -> bool:
        """For one that has been read from a file."""
        texts = (self.name, self.file, self.stamp)
        values_fit = all(value is None or _fits(name, value) for name, value in self.fields.items())
        return values_fit and isinstance(self.taken, dict) and all(isinstance(text, str) for text in texts)


@dataclass(frozen=True)
class Decision:
    fields: dict[str, Any] = field(default_factory=dict)
    stamps: dict[str, str] = field(default_factory=dict)  # for each field that is about the work

    def after(self, change: Change) -> "Decision":
        fields, stamps = dict(self.fields), dict(self.stamps)
        if change.fields.get("looked"):
            fields = {name: value for name, value in fields.items() if not name.startswith(CONFLICT)}
            stamps = dict.fromkeys(stamps, change.stamp)
        for name, value in change.fields.items():
            for old in (name, CONFLICT + column_of(name)):
                fields.pop(old, None)
                stamps.pop(old, None)
            if value is not None and name != "looked":
                fields[name] = value
                if not name.startswith((COLUMN, CONFLICT)):
                    stamps[name] = change.stamp
        return Decision(fields, stamps)

    @property
    def is_made(self) -> bool:
        return bool(self.fields)

    @property
    def flags(self) -> dict[str, bool]:
        return self.named(FLAG)

    @property
    def style(self) -> float | None:
        return self.fields.get("style")

    @property
    def total(self) -> float | None:
        return self.fields.get("total")

    @property
    def mended(self) -> bool | None:
        """Whether the follow-through mark was accepted. The field holds its points, or False."""
        return self.fields["mended"] is not False if "mended" in self.fields else None

    @property
    def use(self) -> str | None:
        return self.fields.get("use")

    @property
    def comment(self) -> str:
        return str(self.fields.get("comment", ""))

    @property
    def typed_points(self) -> float | None:
        """The number that may be above its maximum."""
        return self.style if self.total is None else self.total

    @property
    def is_extra_confirmed(self) -> bool:
        """Confirming 55 doesn't confirm a later 555."""
        return "extra" in self.fields and self.fields["extra"] == self.typed_points

    def named(self, kind: str) -> dict[str, Any]:
        return {name.removeprefix(kind): v for name, v in self.fields.items() if name.startswith(kind)}

    def zero(self, rules: list[str]) -> bool | None:
        """The one answer for all the flagged rules, if there is one."""
        flags = self.flags
        if any(flags.values()):
            return True
        return False if flags and flags.keys() >= set(rules) else None

    def fields_for_zero(self, zero: bool | None, rules: list[str]) -> dict[str, Any]:
        earlier = {FLAG + rule: None for rule in self.flags}
        return earlier if zero is None else earlier | {FLAG + rule: zero for rule in rules or [ANY_RULE]}


def _fits(name: str, value: object) -> bool:
    if name in ("style", "total", "extra", "mended"):
        return isinstance(value, int | float) and 0 <= value < MOST_POINTS
    if name == "looked" or name.startswith(FLAG):
        return isinstance(value, bool)
    is_known = name in ("use", "use-program", "comment") or name.startswith((COLUMN, CONFLICT))
    return is_known and isinstance(value, str)


def column_of(name: str) -> str:
    """Where a field shows in decisions.csv."""
    return "zero" if name.startswith(FLAG) else name
