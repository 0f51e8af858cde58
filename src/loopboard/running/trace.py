"""What a run leaves behind, as plain data."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from typing import Any, NamedTuple

from loopboard.running.errors.finding import message_from
from loopboard.wording import Message

# A recorded value: its text, or the id of a list whose items are recorded separately.
Value = str | int


@dataclass(eq=False)
class Site:
    """A place in the source that reports to the guard or the recorder."""

    kind: str
    node: ast.AST
    line: int
    filename: str
    loops: tuple["Site", ...] = ()  # those round it, outermost first; a loop's own site ends the tuple
    names: frozenset[str] = frozenset()  # the variables that it mentions
    targets: tuple[str, ...] = ()  # those that it assigns
    may_mutate: bool = False
    passes: int = 0  # for a loop: since it was last entered


class Access(NamedTuple):
    """One look at, or change to, a cell."""

    grid: str  # the variable's name
    row: int | None  # None in a flat list
    col: int | None  # None for a whole row
    written: tuple[int, ...]
    grid_id: int
    list_id: int  # the row's own list, which other rows may share
    by_method: bool = False  # changed by append, sort and the like, rather than by an index

    @property
    def index(self) -> tuple[int, ...]:  # type: ignore[override]
        """The index as written: (-1, 2) for board[-1][2]."""
        return self.written

    @property
    def wraps(self) -> bool:
        return min(self.written) < 0

    def as_written(self) -> str:
        return self.grid + "".join(f"[{index}]" for index in self.written)


class Miss(NamedTuple):
    """An index that is off its list. The access holds it as written."""

    access: Access
    axis: str  # "row", "column" or "position"
    length: int

    def facts(self) -> dict[str, Any]:
        access = self.access
        return {
            "written": access.as_written(),
            "grid": access.grid,
            "row": access.row,
            "index": access.row if self.axis == "row" else access.col,
            "axis": self.axis,
            "length": self.length,
        }


class VariableChange(NamedTuple):
    scope: int
    name: str
    old: Value | None
    new: Value | None


class ListChange(NamedTuple):
    list_id: int
    start: int
    old: tuple[Value, ...]
    new: tuple[Value, ...]


Change = VariableChange | ListChange


class Scope(NamedTuple):
    id: int
    function: str  # empty for the cell itself


@dataclass(frozen=True)
class Problem:
    """What stopped the code."""

    kind: str  # "syntax", "crash", "endless", "out-of-input" or "interrupted"
    line: int | None
    cause: str  # its sentence in words.toml
    facts: Mapping[str, Any] = field(default_factory=dict)  # plain data, which can travel as JSON
    exception: str = ""  # the name of its class
    miss: Miss | None = None

    @property
    def what(self) -> Message:
        facts = {**self.facts, "plain": self.advice}
        return Message(f"errors.{self.cause}", line=self.line, exception=self.exception, **facts)

    @property
    def advice(self) -> Message | None:
        """The plain part of it, without Python's own words."""
        if not self.facts.get("advice"):
            return None
        return message_from(f"advice.{self.facts['advice']}", self.facts.get("about", {}))

    @property
    def reason(self) -> str:
        """The same on every run."""
        return str(self.what)

    @property
    def message(self) -> str:
        """With how far an endless loop got, which varies."""
        if "steps" in self.facts:
            return f"{self.reason} {Message('errors.stopped-after', **self.facts)}"
        return self.reason

    def __str__(self) -> str:
        return self.message


@dataclass(slots=True)
class Step:
    """One statement, test or pass of a loop, just after it ran. It holds changes, never copies."""

    line: int
    site: Site | None  # None for a last step that reports an error, or the end of a long run
    outcome: object  # a test's result, a pass's number, or a value's text
    reads: tuple[Access, ...]
    writes: tuple[Access, ...]
    rows: tuple[Access, ...]  # whole rows that were fetched
    miss: Miss | None
    changes: tuple[Change, ...]
    scopes: tuple[Scope, ...]
    extras: tuple[tuple[str, Value], ...]  # a comprehension's own variables
    printed: int  # characters so far
    typed: int  # lines so far
    tested: tuple[tuple[str, str], ...] = ()  # the variables that a test mentions, as it ended
    callers_reads: tuple[Access, ...] = ()  # made just before this call; the calling line's step has them too


@dataclass
class Trace:
    source: str
    steps: list[Step] = field(default_factory=list)  # empty unless the run was recorded
    error: Problem | None = None
    output: str = ""
    typed: list[tuple[int, str]] = field(default_factory=list)  # each line, and how much was printed first
    output_cut: bool = False
    steps_cut: bool = False
    start: tuple[Change, ...] = ()  # the variables that were there already
    printed_before: int = 0  # characters, if the recording began in the middle of the run
    typed_before: int = 0
    variables: dict[str, object] = field(default_factory=dict)
    local_names: dict[int, tuple[str, ...]] = field(default_factory=dict)  # by scope, set or not
    narrator: Callable[["Trace"], list[str]] | None = None  # the recorder leaves one with its steps
    saver: Callable[["Trace", str | PathLike[str]], None] | None = None  # and the runner one of these

    def sentences(self) -> list[str]:
        """What the stepper says about each of `steps`."""
        return self.narrator(self) if self.narrator else []

    def save(self, path: str | PathLike[str]) -> None:
        """Write one page that steps through this run, and needs no kernel, no network and no other file."""
        assert self.saver
        self.saver(self, path)
