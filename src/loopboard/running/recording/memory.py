"""Follows the learner's variables and lists, and notes what has changed since the last step."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from operator import is_
from types import ModuleType
from typing import Any

from loopboard.running.trace import Change, ListChange, Value, VariableChange
from loopboard.running.values import describe

LONGEST_LIST = 2_000  # a longer one is shown as text
_DEPTH = 3
_SETTLED = {int, float, str, bool, type(None)}
_ABSENT = object()


@dataclass(slots=True)
class Tracked:
    id: int
    live: list[Any]  # holding it keeps id(live) from being used again
    shadow: list[Any] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    children: list["Tracked"] = field(default_factory=list)
    is_new: bool = True
    swept: int = -1


class Memory:
    def __init__(self) -> None:
        self.changes: list[Change] = []
        self.altered: list[tuple[Tracked, ListChange]] = []  # changes to lists that were there already
        self.named: dict[int, tuple[str, Tracked]] = {}  # by id(list); the outermost name wins
        self.work = 0  # items compared so far, so that huge lists can't stall the recording
        self._lists: dict[int, Tracked] = {}
        self._scopes: dict[int, dict[str, tuple[object, Value]]] = {}
        self._round = 0
        self._renamed = False

    def track(self, items: list[Any]) -> Tracked:
        tracked = self._lists.get(id(items))
        if tracked is None:
            tracked = self._lists[id(items)] = Tracked(len(self._lists), items)
        return tracked

    def value(self, thing: object) -> Value:
        return self.track(thing).id if type(thing) is list and len(thing) <= LONGEST_LIST else describe(thing)

    def forget(self, scope: int) -> None:
        self._scopes.pop(scope, None)
        self._renamed = True

    def compare(
        self, scope: int, variables: Mapping[str, object], names: Iterable[str], mutated: bool
    ) -> None:
        known = self._scopes.setdefault(scope, {})
        for name in names:
            thing = variables.get(name, _ABSENT)
            before, old = known.get(name, (_ABSENT, None))
            if thing is before and (not mutated or type(thing) in _SETTLED):
                continue
            hidden = thing is _ABSENT or callable(thing) or isinstance(thing, ModuleType)
            new = None if hidden else self.value(thing)
            if new is None:
                known.pop(name, None)
            else:
                known[name] = thing, new
            if new != old:
                self.changes.append(VariableChange(scope, name, old, new))
                self._renamed |= type(new) is int or type(old) is int

    def sweep(self, mutated: bool, extras: Iterable[object] = ()) -> None:
        """Find what changed inside the lists that variables name."""
        self._round += 1
        if self._renamed:
            before, self.named, self._renamed = self.named, {}, False
            for known in self._scopes.values():
                self.work += len(known)
                for name, (thing, value) in known.items():
                    if type(value) is int:
                        self.named.setdefault(id(thing), (name, self._lists[id(thing)]))
            for key in self.named.keys() - before.keys():
                self._sweep(self._lists[key], _DEPTH)
        if mutated:
            for _, tracked in self.named.values():
                self._sweep(tracked, _DEPTH)
        for thing in extras:
            if id(thing) in self._lists:
                self._sweep(self._lists[id(thing)], _DEPTH)

    def _sweep(self, tracked: Tracked, depth: int) -> None:
        if tracked.swept == self._round:
            return
        tracked.swept = self._round
        live, shadow = tracked.live, tracked.shadow
        self.work += len(shadow) + 5
        # By identity: == would run the learner's code, and takes 1 for True.
        if len(live) != len(shadow) or not all(map(is_, live, shadow)):
            self._note_difference(tracked)
        tracked.is_new = False
        if depth > 1:
            for child in tracked.children:
                self._sweep(child, depth - 1)

    def _note_difference(self, tracked: Tracked) -> None:
        live, shadow = tracked.live[:LONGEST_LIST], tracked.shadow
        start = [*map(is_, live, shadow), False].index(False)
        tail = [*map(is_, reversed(live[start:]), reversed(shadow[start:])), False].index(False)
        changed = slice(start, len(shadow) - tail)
        new = tuple(map(self.value, live[start : len(live) - tail]))
        change = ListChange(tracked.id, start, tuple(tracked.values[changed]), new)
        tracked.shadow = live
        tracked.values[changed] = new
        if int in map(type, change.old + new):
            pairs = zip(live, tracked.values, strict=True)
            tracked.children = [self._lists[id(item)] for item, value in pairs if type(value) is int]
        self.work += 3 * len(live) + 20 * len(new)
        if change.old != new:
            self.changes.append(change)
            if not tracked.is_new:
                self.altered.append((tracked, change))
