"""What one answer did on one case."""

from dataclasses import dataclass, field
from typing import Any

from loopboard.checking.cases import Case
from loopboard.running.trace import Problem

MISSING: Any = type("Missing", (), {})()  # in place of a result that the code never left


@dataclass(eq=False, slots=True)
class Run:
    case: Case
    expected: Any
    value: Any
    error: Problem | None
    printed: str
    lines_read: int
    altered: dict[str, Any]  # given lists that were changed in place, as they are now
    rebound: list[str]  # given names that now stand for something else
    right: bool
    unset: list[str] = field(default_factory=list)  # results that were never given any value
    screen: str = ""  # what was printed and typed
