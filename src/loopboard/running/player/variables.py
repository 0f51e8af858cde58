"""The variables on show after a step, by the function that they belong to."""

from functools import lru_cache
from typing import NamedTuple

from loopboard.running.recording.replay import Replay
from loopboard.running.trace import Value, VariableChange
from loopboard.wording import Message

_MOST_SCOPES = 4


class Group(NamedTuple):
    title: str
    values: list[tuple[str, str, bool]]  # each name, its value, and whether it was just set


def groups(replay: Replay, drawn: dict[int, list[str]]) -> list[Group]:
    step, scopes = replay.step, replay.scopes()
    changed = {c.name for c in step.changes if isinstance(c, VariableChange)} if step else set()
    if step and step.site and step.outcome != 0:
        changed.update(step.site.targets)
    left_out = len(scopes) - _MOST_SCOPES if len(scopes) > _MOST_SCOPES + 1 else 0
    found = []
    for depth, (function, variables) in enumerate(scopes):
        if 0 < depth <= left_out:
            continue
        if left_out and depth == left_out + 1:
            found.append(Group(str(Message("player.calls-left-out", count=left_out)), []))
        values = []
        for name, value in variables.items():
            if depth or value not in drawn:
                is_innermost = depth == len(scopes) - 1 or name not in scopes[-1][1]
                values.append((name, _short(replay, value, drawn), name in changed and is_innermost))
        if values or function:
            found.append(Group(_title(function), values))
    return found


@lru_cache(maxsize=256)
def _title(function: str) -> str:
    return str(Message("player.scope", function=function))


def _short(replay: Replay, value: Value, drawn: dict[int, list[str]]) -> str:
    if isinstance(value, int) and value in drawn and replay.is_grid(value):
        return f"the grid {drawn[value][0]}"
    return replay.text(value)
