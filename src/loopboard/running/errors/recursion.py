"""Functions that call themselves until Python stops them."""

import ast
from collections import Counter
from types import FrameType

from loopboard.running.errors.finding import Finding
from loopboard.running.errors.peeking import is_plain
from loopboard.running.errors.source import Source, parts
from loopboard.running.values import describe

_MANY = 50
_DECISIONS = ast.If | ast.IfExp | ast.BoolOp | ast.While | ast.For | ast.comprehension | ast.Try | ast.Match


def explain(frames: list[FrameType], source: Source) -> Finding | None:
    """The frames are the learner's own, outermost first."""
    counts = Counter(frame.f_code.co_name for frame in frames)
    names = [name for name, count in counts.items() if count > _MANY and name.isidentifier()]
    if not names:
        return None
    if len(names) > 1:
        return Finding("endless-calls-between", functions=names)
    calls = [frame for frame in frames if frame.f_code.co_name == names[0]]
    code = calls[-1].f_code
    definitions = [s for s in source.setters(names[0]) if getattr(s, "lineno", 0) == code.co_firstlineno]
    definition = definitions[0] if len(definitions) == 1 else None
    about: dict[str, object] = {"function": names[0], "unstoppable": False, "name": None, "values": []}
    if isinstance(definition, ast.FunctionDef) and all(call.f_code is code for call in calls):
        about["unstoppable"] = not any(isinstance(part, _DECISIONS) for part in parts(definition))
        about |= _course(calls, definition)
    return Finding("endless-calls", False, **about)


def _course(calls: list[FrameType], definition: ast.FunctionDef) -> dict[str, object]:
    """How one parameter began, preferring one that moves. A single value means that it never did."""
    stored = [p for p in parts(definition) if isinstance(p, ast.Name) and not isinstance(p.ctx, ast.Load)]
    found: dict[str, object] = {}
    for name in (argument.arg for argument in definition.args.args):
        values = [call.f_locals.get(name) for call in calls]
        if any(part.id == name for part in stored) or not all(is_plain(value, depth=0) for value in values):
            continue
        shown = [describe(value) for value in values[:3]]
        if len(set(shown)) > 1:
            return {"name": name, "values": shown}
        if not found and len(set(values)) == 1:
            found = {"name": name, "values": shown[:1]}
    return found
