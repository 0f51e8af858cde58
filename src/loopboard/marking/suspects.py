"""Where in a program to look first for the slip behind a loss. These guesses are never shown."""

import re

from loopboard.marking.assessment import Loss
from loopboard.marking.dialogue.conversation import Conversation
from loopboard.tutor.search import Suspects

_NEARBY = 3  # lines
# For mistakes whose slip is seldom in the turn that shows them: what its line looks like.
_LOOKS = {
    "aliased-rows": r"\]\s*\*|\*\s*\[|append",
    "not-random": r"rand|choice|seed",
    "wrong-start": r"rand|choice|\]\s*=",
    "not-reset": r"^\s*\w+\s*=\s*(0|True|False|\[.*)\s*(#.*)?$",
    "wrong-ending": r"[+-]= *1|= *\w+ *[+-] *1|^\s*while\b|\bbreak\b",
}


def suspects_of(conversation: Conversation, loss: Loss, source: str) -> Suspects:
    typed, seed = loss.evidence.typed, loss.evidence.seed
    actions = conversation.run_as_typed(typed, seed, record=True).actions
    last_turn = {action.line for action in actions}
    lines = dict(enumerate(source.split("\n"), 1))
    if loss.mistake.line:
        blamed = set(range(loss.mistake.line - _NEARBY, loss.mistake.line + _NEARBY + 1))
    elif looks := _LOOKS.get(loss.mistake.id or ""):
        blamed = {number for number, line in lines.items() if re.search(looks, line)}
    else:
        blamed = {action.line for action in actions if action.kind in ("read", "write")}
    passing = {number: 0.6 if number in last_turn else 1.0 for number in lines}
    return Suspects(dict.fromkeys(lines, 1.0), passing, frozenset(blamed))
