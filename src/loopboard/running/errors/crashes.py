"""Finds where a run failed, and asks the module that knows that kind of expression."""

import ast
import linecache
import sysconfig
from collections.abc import Callable
from functools import lru_cache
from types import TracebackType

from loopboard.running.errors import calls, indexing, iteration, methods, names, operators, recursion
from loopboard.running.errors.failure import Failure
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.source import Source, parts, source_of

_EXPLAINERS: dict[str, Callable[[Failure], Finding | None]] = {
    "name": names.explain,
    "attribute": methods.missing,
    "index": indexing.read,
    "store": indexing.store,
    "arithmetic": operators.arithmetic,
    "compare": operators.compare,
    "negate": operators.negate,
    "call": calls.explain,
    "unpack": iteration.unpack,
    "loop": iteration.loop,
}
_LIBRARIES = ("<frozen", "<string>", sysconfig.get_path("stdlib"))


def explain(error: BaseException, filename: str, text: str, typed: str | None = None) -> Finding | None:
    """`text` is the source of that file, and `typed` the last line that was typed. It never raises."""
    try:
        return _explain(error, filename, text, typed)
    except Exception:  # a fault of ours mustn't take the place of the learner's error
        return None


def unbound_name(error: BaseException, filename: str, text: str) -> str | None:
    """An UnboundLocalError doesn't carry its name."""
    try:
        step = _steps(error, filename)[-1]
        _, node = _source(step, filename, text).deed_at(step.tb_frame.f_code, step.tb_lasti)
    except Exception:
        return None
    return node.id if isinstance(node, ast.Name) else None


def _explain(error: BaseException, filename: str, text: str, typed: str | None) -> Finding | None:
    steps = _steps(error, filename)
    if not steps:
        return None
    frame, source = steps[-1].tb_frame, _source(steps[-1], filename, text)
    if type(error) is RecursionError:
        return recursion.explain([step.tb_frame for step in steps], source)
    deed, node = source.deed_at(frame.f_code, steps[-1].tb_lasti)
    if node is None:
        return None
    if deed not in ("name", "attribute"):  # these two don't rest on the variables' values
        if any(_tidies_up(_source(step, filename, text), step.tb_lineno) for step in steps):
            return None
    finding = _EXPLAINERS[deed](Failure(error, frame, source, node, typed))
    if finding and frame.f_code.co_filename != filename:
        about = {"function": frame.f_code.co_name, "advice": finding.as_phrase()}
        return Finding("elsewhere", finding.text_for_number, **about)
    return finding


def _steps(error: BaseException, filename: str) -> list[TracebackType]:
    """Those in the learner's code, which may go on into another cell or one of their modules."""
    steps: list[TracebackType] = []
    step = error.__traceback__
    while step:
        file = step.tb_frame.f_code.co_filename
        is_ours = str(step.tb_frame.f_globals.get("__name__")).startswith("loopboard.")
        is_library = is_ours or file.startswith(_LIBRARIES) or "-packages" in file
        if file == filename or (steps and not is_library):
            steps.append(step)
        step = step.tb_next
    return steps


def _source(step: TracebackType, filename: str, text: str) -> Source:
    file = step.tb_frame.f_code.co_filename
    return source_of(text if file == filename else "".join(linecache.getlines(file)))


@lru_cache(maxsize=256)
def _tidies_up(source: Source, line: int) -> bool:
    """Did a `finally`, or an `except` that raises again, run after this line? It may have changed values."""
    for node in parts(source.tree):
        if isinstance(node, ast.Try) and node.lineno <= line <= (node.end_lineno or 0):
            in_handlers = [part for handler in node.handlers for part in parts(handler)]
            if node.finalbody or any(isinstance(part, ast.Raise) for part in in_handlers):
                return True
    return False
