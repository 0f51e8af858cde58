"""The order in which students come to the desk."""

from collections.abc import Mapping, Sequence

from loopboard.classroom.results import Result


def in_order(results: Mapping[str, Result], so_far: Sequence[str] = ()) -> list[str]:
    """Those who need a decision come first. Nobody who has a place loses it, so the list holds still."""
    placed = [key for key in so_far if key in results]
    new = sorted(results.keys() - set(placed), key=lambda key: _place(results[key]))
    return placed + new


def _place(result: Result) -> tuple[int, str, str, str]:
    """Like questions stand together, as they are quicker to answer in a run."""
    if result.to_settle:
        question = result.to_settle[0]
        rank, kind = 0, f"{question.kind} {question.rule}"
    elif result.is_settled:
        rank, kind = 3, ""
    else:
        rank, kind = (1 if has_open_suggestion(result) else 2), ""
    return rank, kind, result.name.casefold(), result.key


def has_open_suggestion(result: Result) -> bool:
    decision = result.decision
    is_moot = result.is_zero or decision.total is not None
    return result.suggestion is not None and decision.mended is None and not is_moot
