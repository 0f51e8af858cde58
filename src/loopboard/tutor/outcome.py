"""What the search is told about a source that has been tried."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Suspects:
    """For each line, the share of the failing cases that ran it, and of the passing ones."""

    failing: Mapping[int, float] = field(default_factory=dict)
    passing: Mapping[int, float] = field(default_factory=dict)
    stopped: frozenset[int] = frozenset()  # where cases crashed, or any other line that the caller suspects


@dataclass(frozen=True)
class Outcome:
    passed: bool  # every case
    score: float  # from 0 to 1; a wrong result counts for more than a crash
    behaviour: Hashable  # equal for two sources that did the same
    steps: int
    suspects: Callable[[], Suspects] = Suspects  # only worked out for a draft that is to be edited
    may_be_luck: bool = False  # it passed, but not on cases made up beside the real ones
