"""A slip's name, and its sentence."""

from loopboard.tutor.mend import Slip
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


def sentence_of(slip: Slip) -> Message:
    return Message(f"mend.{slip.kind}", **{**slip.facts, "line": slip.line})
