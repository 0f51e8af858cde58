"""Turns the reports of instrumented code into steps."""

import ast
import inspect
import itertools
import sys
from collections.abc import Iterable
from time import perf_counter
from types import FrameType
from typing import Any

from loopboard.running.guard import Guard
from loopboard.running.recording import narration
from loopboard.running.recording.lists import ListWatcher
from loopboard.running.recording.memory import Memory
from loopboard.running.terminal import Terminal
from loopboard.running.trace import Access, Miss, Scope, Site, Step, Trace
from loopboard.running.values import describe

MOST_STEPS = 20_000
MOST_DEPTH = 150  # of calls; it leaves the recorder room below Python's own limit
_WORK_PER_STEP = 400
_CELL = Scope(0, "")

_Logs = tuple[list[Access], list[Access], list[Access]]


class _Call:
    """A function of the learner's that is running, or the cell itself."""

    def __init__(self, frame: FrameType | None, scope: Scope) -> None:
        self.frame, self.scope = frame, scope
        self.passes: dict[Site, int] = {}
        self.waiting: _Logs | None = None  # what its current line had touched before it made a call


class Recorder:
    def __init__(self, sites: list[Site], guard: Guard) -> None:
        self.on = False
        self.lists = ListWatcher(sites)
        self._sites, self._guard = sites, guard

    def start(self, trace: Trace, namespace: dict[str, Any], terminal: Terminal, most_steps: int) -> None:
        self._trace, self._namespace, self._terminal, self._most_steps = (
            trace,
            namespace,
            terminal,
            most_steps,
        )
        self._memory = Memory()
        self._calls = [_Call(None, _CELL)]
        self._scopes: tuple[Scope, ...] = (_CELL,)
        self._generator_passes: dict[FrameType, dict[Site, int]] = {}
        self._test_names: dict[Site, tuple[str, ...]] = {}
        self._callers_reads: tuple[Access, ...] = ()
        self._scope_ids = itertools.count(1)
        self._most_work = max(most_steps, MOST_STEPS) * _WORK_PER_STEP
        # A notebook is full of leftovers. Show what the code only reads, and the rest once it gets to them.
        sites = [site for site in self._sites if site.filename == self._guard.filename]
        assigned = {name for site in sites for name in site.targets}
        self._mentioned = {name for site in sites for name in site.names}
        # A list that is used before it is replaced must be followed from the start, or that use is missed.
        assigned -= {name for name in _used_first(sites) if type(namespace.get(name)) is list}
        self._shown = dict.fromkeys(name for name in namespace if name in self._mentioned - assigned)
        self._memory.compare(_CELL.id, namespace, self._shown, False)
        self._memory.sweep(True)
        trace.start, trace.narrator = tuple(self._memory.changes), narration.sentences
        self._memory.changes.clear()
        self.lists.start(self._memory, self._most_work)
        self.on, self._is_waiting = True, False

    def wait(self) -> None:
        """Only count passes and calls, until `begin_here`."""
        self._is_waiting, self.lists.on = True, False

    def begin_here(self) -> None:
        """What the variables hold now becomes the trace's start."""
        memory, trace = self._memory, self._trace
        self._find_callers(sys._getframe())
        self._shown |= dict.fromkeys(name for name in self._namespace if name in self._mentioned)
        memory.compare(_CELL.id, self._namespace, self._shown, True)
        for call in self._calls:
            if call.frame:
                variables = call.frame.f_locals
                memory.compare(call.scope.id, variables, _local_names(call.frame, variables), True)
        memory.sweep(True)
        trace.start += tuple(memory.changes)
        trace.printed_before, trace.typed_before = self._terminal.size, len(self._terminal.typed)
        memory.changes.clear()
        memory.altered.clear()
        self._is_waiting, self.lists.on = False, True

    def step(self, site_id: int, outcome: bool | None) -> None:
        self._record(self._sites[site_id], outcome, sys._getframe(1), ())

    def valued(self, site_id: int, value: Any, own: tuple[object, ...] = ()) -> Any:
        if self.on:
            self._record(self._sites[site_id], describe(value), sys._getframe(1), own)
        return value

    def finish(self, frames: list[FrameType]) -> None:
        """Add a last step for an error, or for a run that outlasted the recording."""
        trace = self._trace
        trace.steps_cut = not self.on or not self.lists.on
        if trace.error or trace.steps_cut:
            frames = [frame for frame in frames if _is_function(frame)]
            self._follow(frames if len(frames) < MOST_DEPTH else frames[-1:], 1)
            self._shown |= dict.fromkeys(sorted(self._mentioned))
            if trace.steps_cut:
                self.lists.reads, self.lists.writes, self.lists.rows = [], [], []
            line = trace.error and trace.error.line or (trace.steps[-1].line if trace.steps else 1)
            self._add(line, None, None, trace.error.miss if trace.error else None, True, ())
        self.on = False
        self.lists.rest()
        self.__dict__ = {key: self.__dict__[key] for key in ("on", "lists", "_sites", "_guard")}

    def _record(self, site: Site, outcome: object, frame: FrameType, own: tuple[object, ...]) -> None:
        began = perf_counter()
        if frame is not self._calls[-1].frame and (
            len(self._calls) > 1 or frame.f_code.co_name != "<module>"
        ):
            self._find_callers(frame)
        full = len(self._trace.steps) >= self._most_steps or len(self._calls) > MOST_DEPTH
        if not self._is_waiting and (full or self._memory.work > self._most_work):
            self.on = self.lists.on = False
            return
        miss = None
        if site.kind in ("for", "while"):
            passes = self._calls[-1].passes
            if outcome is None:  # about to start
                passes[site] = 0
                return
            outcome = passes[site] = passes.get(site, 0) + 1 if outcome else 0
        elif site.kind == "except":
            outcome, miss = type(sys.exception()).__name__, self.lists.miss_behind(sys.exception())
        if self._is_waiting:
            self._guard.excused += perf_counter() - began
            return
        if not site.names <= self._shown.keys():
            self._reveal(site)
        extras = zip(site.targets, own, strict=False)
        # A line may change a list before its own step comes, or fail and have none.
        mutated = site.may_mutate or self.lists.called_a_method or bool(self.lists.writes)
        self.lists.called_a_method = False
        self._add(site.line, site, outcome, miss, mutated, tuple(extras))
        if site.kind in ("if", "while", "filter"):
            self._trace.steps[-1].tested = self._tested(site, frame)
        self._guard.excused += perf_counter() - began

    def _tested(self, site: Site, frame: FrameType) -> tuple[tuple[str, str], ...]:
        """From the frame itself, since a comprehension or a lambda may hide a variable on show."""
        if site not in self._test_names:
            test = site.node.test if isinstance(site.node, ast.If | ast.While) else site.node
            self._test_names[site] = tuple({n.id: None for n in ast.walk(test) if isinstance(n, ast.Name)})
        local, code = frame.f_locals, frame.f_code
        found = []
        for name in self._test_names[site]:
            variables = local if name in local or name in code.co_varnames else frame.f_globals
            if name in variables and type(value := variables[name]) is not list:
                found.append((name, describe(value)))
        return tuple(found)

    def _reveal(self, site: Site) -> None:
        frame = self._calls[-1].frame
        local = {*frame.f_code.co_varnames, *frame.f_code.co_cellvars} if frame else set()
        names = site.names - local
        self._shown |= dict.fromkeys(name for name in (*site.targets, *sorted(names)) if name in names)

    def _add(
        self,
        line: int,
        site: Site | None,
        outcome: object,
        miss: Miss | None,
        mutated: bool,
        extras: tuple[tuple[str, object], ...],
    ) -> None:
        memory, lists, call = self._memory, self.lists, self._calls[-1]
        memory.compare(_CELL.id, self._namespace, self._shown, mutated)
        if call.frame:
            variables = call.frame.f_locals
            memory.compare(call.scope.id, variables, _local_names(call.frame, variables), mutated)
        own = tuple((name, memory.value(thing)) for name, thing in extras) if extras else ()
        memory.sweep(mutated, [thing for _, thing in extras])
        if memory.altered and (site or not self._trace.steps_cut):
            lists.note_changes_by_method()
        touched = tuple(lists.reads), tuple(lists.writes), tuple(lists.rows)
        progress = self._terminal.size, len(self._terminal.typed)
        changes = tuple(memory.changes)
        self._trace.steps.append(
            Step(line, site, outcome, *touched, miss, changes, self._scopes, own, *progress)
        )
        if self._callers_reads:
            self._trace.steps[-1].callers_reads, self._callers_reads = self._callers_reads, ()
        for log in (lists.reads, lists.writes, lists.rows, memory.changes):
            log.clear()

    def _find_callers(self, frame: FrameType | None) -> None:
        known = {call.frame: depth for depth, call in enumerate(self._calls, 1) if call.frame}
        new: list[FrameType] = []
        while frame and frame not in known:
            if frame.f_code.co_filename == self._guard.filename:
                if frame.f_code.co_name == "<module>":
                    break
                if _is_function(frame):
                    new.insert(0, frame)
            frame = frame.f_back
        self._follow(new, known.get(frame, 1) if frame else 1)

    def _follow(self, frames: list[FrameType], depth: int) -> None:
        """Keep the first `depth` calls, and make these the rest."""
        calls, lists = self._calls, self.lists
        while frames and depth < len(calls) and calls[depth].frame is frames[0]:
            frames, depth = frames[1:], depth + 1
        for call in calls[depth:]:
            self._memory.forget(call.scope.id)
        del calls[depth:]
        caller = calls[-1]
        if frames:
            earlier = caller.waiting or ([], [], [])
            caller.waiting = earlier[0] + lists.reads, earlier[1] + lists.writes, earlier[2] + lists.rows
            self._callers_reads = tuple(lists.reads)
            lists.reads, lists.writes, lists.rows = [], [], []
            calls += map(self._entered, frames)
        elif caller.waiting:
            lists.reads[:0], lists.writes[:0], lists.rows[:0] = caller.waiting
            caller.waiting = None
        scopes = tuple(call.scope for call in calls)
        self._scopes = self._scopes if scopes == self._scopes else scopes

    def _entered(self, frame: FrameType) -> _Call:
        code = frame.f_code
        call = _Call(frame, Scope(next(self._scope_ids), code.co_name))
        self._trace.local_names[call.scope.id] = code.co_varnames + code.co_cellvars + code.co_freevars
        if code.co_flags & inspect.CO_GENERATOR:  # it carries on where it left off
            call.passes = self._generator_passes.setdefault(frame, {})
        return call


def _used_first(sites: list[Site]) -> set[str]:
    """The names that a line mentions before any line assigns them."""
    used: set[str] = set()
    assigned: set[str] = set()
    for site in sites:
        assigned.update(site.targets)
        used |= site.names - assigned
    return used


def _is_function(frame: FrameType) -> bool:
    """Comprehensions and lambdas count as part of the line that holds them."""
    return not frame.f_code.co_name.startswith("<")


def _local_names(frame: FrameType, variables: Iterable[str]) -> list[str]:
    return [name for name in (*frame.f_code.co_varnames, *variables) if not name.startswith("__")]
