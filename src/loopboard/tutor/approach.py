"""A mend keeps the learner's approach. Borrowed code could do the job, and leave theirs for nothing."""

import ast
from collections.abc import Callable, Iterator

from loopboard.tutor.drafts import Draft
from loopboard.tutor.edits.borrowed import KINDS
from loopboard.tutor.outline import LOOPS, Outline
from loopboard.tutor.source import syntax_error_line

_MOST_REMOVALS = 6


def goes_round_their_work(draft: Draft, passes: Callable[[str], bool]) -> bool:
    """It leaves one of their variables unused, or it would pass without one of their loops or moves."""
    kinds = {step.edit.kind for step in draft.path if step.edit} & KINDS
    if not kinds or syntax_error_line(draft.original):
        return False
    before, after = Outline(draft.original), Outline(draft.text)
    if (after.idle & set(before.stored)) - before.idle:
        return True
    return "missing-line" in kinds and any(map(passes, list(_without_each(after))[:_MOST_REMOVALS]))


def _without_each(after: Outline) -> Iterator[str]:
    for statement in after.statements:
        sets_a_cell = any(isinstance(target, ast.Subscript) for target in getattr(statement, "targets", ()))
        if sets_a_cell or isinstance(statement, LOOPS):
            yield f"{after.text[: after.start(statement)]}pass{after.text[after.end(statement) :]}"
