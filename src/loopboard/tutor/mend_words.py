"""A slip's name, and its sentence."""

from loopboard.tutor.mend import Mend, Slip
from loopboard.wording import Message

# Instructors and stored grades know mistakes by these names. A kind that isn't here has none.
_KINDS = {
    "off-by-one": "boundary one-out starts-at-0 range-shifted",
    "fixed-size": "fixed-size",
    "swapped-row-col": "swapped-indexes swapped-ranges",
    "wrong-condition": "connective and-first",
    "half-question": "half-question",
    "compare-not-assign": "compare-not-assign",
    "value-not-stored": "value-not-stored",
    "index-for-item": "index-for-item",
    "wrong-marker": "marker",
    "flag-overwritten": "else-resets",
    "early-break": "early-break",
    "early-return": "returns-early",
    "not-reset": "no-reset",
    "aliased-rows": "shared-rows shallow-copy",
    "no-result": "prints-instead not-returned no-return returns-nothing no-else",
    "changed-given": "loses-given name-in-use",
    "syntax-error": "syntax",
}
_NAMES = {kind: name for name, kinds in _KINDS.items() for kind in kinds.split()}


def name_of(slip: Slip) -> str | None:
    if slip.facts.get("is_a_first_value") and slip.kind in ("into-loop", "out-of-loop"):
        return "not-reset" if slip.kind == "into-loop" else "flag-overwritten"
    if slip.kind == "number-one-out":  # many a wrong number happens to be next to one that works
        return "off-by-one" if slip.facts["whole"].startswith(("range(", "enumerate(")) else None
    if slip.kind == "into-block" and slip.facts["code"] == "break":
        return "early-break"
    return _NAMES.get(slip.kind)


def lines_alike(mend: Mend) -> list[int]:
    """The other lines where a mend's one edit is made too."""
    slip, *others = mend.slips
    is_repeated = not others and slip.facts.get("times", 1) > 1
    return [line for line in mend.lines if line != slip.line] if is_repeated else []


def account_of(mend: Mend) -> Message:
    """For a mend that passes every case. Nothing shows that fewer changes wouldn't do, so that isn't said."""
    slip = mend.slips[0]
    if len(mend.slips) > 1:
        lines = sorted({each.line for each in mend.slips})
        first = None if slip.is_doubtful else sentence_of(slip)
        return Message("mend.together", lines=lines, count=len(mend.slips), first=first)
    if slip.is_doubtful:
        facts = {**slip.facts, "line": slip.line, "kind": slip.kind}
        return Message("mend.proved", **facts, also_lines=lines_alike(mend))
    return sentence_of(slip)


def sentence_of(slip: Slip) -> Message:
    return Message(f"mend.{slip.kind}", **{**slip.facts, "line": slip.line})
