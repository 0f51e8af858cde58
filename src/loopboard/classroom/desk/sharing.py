"""One student's decision, offered to everyone with the same fault."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from loopboard.classroom.decisions.answers import fields_for
from loopboard.classroom.decisions.decision import Change
from loopboard.classroom.desk.offers import with_lines
from loopboard.classroom.results import Result


class Share(NamedTuple):
    result: Result
    change: dict[str, Any]
    overrules: bool  # something that was decided for this student, so they are left out unless picked

    @property
    def total(self) -> float | None:
        """What their mark would become."""
        result = self.result
        change = Change(result.name, result.entry.file, result.stamp, fields_for(result, self.change))
        return replace(result, decision=result.decision.after(change)).total


@dataclass(frozen=True)
class Precedent:
    student: Result
    field: str  # "flags", "mended", "total" or "comment"
    value: Any

    @property
    def faults(self) -> list[str]:
        """Those that the decision may have been about, the likeliest first."""
        if self.field == "flags":
            return [f"flag:{rule}" for rule in self.value]
        cause = _cause_of(self.student)
        if self.field == "mended":
            return [cause] if cause else []
        return sorted(
            self.student.fault_keys, key=lambda key: (not key.startswith("flag:"), key != cause, key)
        )

    def shares(self, fault: str, results: Iterable[Result]) -> list[Share]:
        """Everyone else with that fault for whom the decision would change something."""
        found = (self._share(each, fault) for each in results if each.key != self.student.key)
        return [share for share in found if share]

    def _share(self, result: Result, fault: str) -> Share | None:
        decision = result.decision
        has_it = _cause_of(result) == fault if self.field == "mended" else fault in result.fault_keys
        if not has_it:
            return None
        if self.field == "comment":
            comment = with_lines(decision.comment, self.value)
            return Share(result, {"comment": comment}, False) if comment != decision.comment else None
        if self.field == "flags":
            ((rule, wanted),) = self.value.items()
            present = decision.flags.get(rule)
        else:
            wanted, present = self.value, getattr(decision, self.field)
        is_decided = (
            present is not None or decision.total is not None or (self.field == "total" and result.is_zero)
        )
        return Share(result, {self.field: self.value}, is_decided) if present != wanted else None


def _cause_of(result: Result) -> str:
    cause = result.assessment.cause
    return (
        f"mistake:{cause.mistake.id}" if cause and cause.mistake.id and result.suggestion is not None else ""
    )
