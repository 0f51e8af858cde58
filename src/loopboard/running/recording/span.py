"""All that happened while one line ran. Its calls and comprehensions are steps that come before its own."""

from loopboard.running.recording.passes import in_comprehension
from loopboard.running.recording.replay import Replay
from loopboard.running.trace import ListChange, Step, Value, VariableChange


def _is_part_of(earlier: Step, step: Step) -> bool:
    if earlier.scopes[-1] == step.scopes[-1]:
        return in_comprehension(earlier) and not in_comprehension(step)
    depth = len(step.scopes)
    return len(earlier.scopes) > depth and earlier.scopes[depth - 1] == step.scopes[-1]


class Span:
    """Of the step that the replay is at."""

    def __init__(self, replay: Replay) -> None:
        steps, first = replay.trace.steps, replay.position - 1
        self._replay, self.step = replay, steps[first]
        while first and _is_part_of(steps[first - 1], self.step):
            first -= 1
        self.steps = steps[first : replay.position]
        self._first_changes: dict[tuple[int, str], tuple[VariableChange, Step]] = {}
        self._lists_before: dict[int, list[Value]] = {}
        for step in reversed(self.steps):
            for change in reversed(step.changes):
                if isinstance(change, ListChange):
                    self._undo(change)
                else:
                    self._first_changes[change.scope, change.name] = change, step

    def _undo(self, change: ListChange) -> None:
        if change.list_id not in self._lists_before:
            self._lists_before[change.list_id] = list(self._replay.lists[change.list_id])
        self._lists_before[change.list_id][change.start : change.start + len(change.new)] = change.old

    def first_change(self, name: str) -> tuple[VariableChange, Step] | None:
        """To the variable that this line knows by that name."""
        return self._first_changes.get((self._replay.scope_of(name), name))

    def list_before(self, list_id: int) -> list[Value]:
        return self._lists_before.get(list_id, self._replay.lists[list_id])

    def altered(self, list_id: int) -> bool:
        """At any time, even if it was put back."""
        return list_id in self._lists_before

    def ran_other_code(self) -> bool:
        return any(step.scopes != self.step.scopes for step in self.steps)
