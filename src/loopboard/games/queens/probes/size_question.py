"""Which of a program's first questions asks for the size, whatever its words."""

from collections.abc import Sequence

from loopboard.marking.dialogue.conversation import Conversation
from loopboard.marking.dialogue.layouts import sayings
from loopboard.marking.sandbox.transcript import WAITING

_SIZES = ("4", "5")


def place_in(conversation: Conversation, opening: list[str], move: Sequence[str]) -> int | None:
    """In an opening that leads to a game. A name may have been given the same number as the size."""
    places = [i for i, line in enumerate(opening) if line in _SIZES]

    def shape(i: int, size: str) -> object:
        return _shape(conversation, [*opening[:i], size, *opening[i + 1 :], *move])

    return next((i for i in places if shape(i, opening[i]) != shape(i, "6")), places[-1] if places else None)


def opening_up_to_it(conversation: Conversation) -> tuple[list[str], int | None]:
    """For a program that never shows a queen: the lines up to a good size, and which of them it is."""
    leads = [lead for lead in conversation.openings(["4"]) if conversation.run(lead).ending == WAITING]
    if not leads:
        return [], None
    lead = max(leads, key=lambda lead: _likeness(conversation, lead))
    refuses_4 = _comes_back(conversation, lead, "4") and not _comes_back(conversation, lead, "5")
    return [*lead, "5" if refuses_4 else "4"], len(lead)


def _likeness(conversation: Conversation, lead: list[str]) -> int:
    """How much the question after these lines behaves as one for the size would."""
    if _comes_back(conversation, lead, "6"):
        return 0
    if _response(conversation, [*lead, "2"]) != _response(conversation, [*lead, "6"]):
        return 2
    if _shape(conversation, [*lead, "5"]) != _shape(conversation, [*lead, "6"]):
        return 2
    return 2 if _response(conversation, [*lead, "x"])[0] != _response(conversation, [*lead, "6"])[0] else 1


def _comes_back(conversation: Conversation, lead: list[str], answer: str) -> bool:
    return conversation.run([*lead, answer]).turns[-1].site == conversation.run(lead).turns[-1].site


def _response(conversation: Conversation, lines: list[str]) -> tuple[object, frozenset[str]]:
    transcript = conversation.run(lines)
    return (transcript.turns[-1].site, transcript.ending), sayings(transcript.turns[-1].output, frozenset())


def _shape(conversation: Conversation, lines: list[str]) -> object:
    return [(len(turn.output), turn.site, turn.grids) for turn in conversation.run(lines).turns]
