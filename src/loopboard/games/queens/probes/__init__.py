"""The marker's probes for Angry Queens."""

from loopboard.games.queens.probes import (
    attacks,
    display,
    opening,
    positions,
    replay,
    safety,
    winning,
    zero_rules,
)
from loopboard.games.queens.probes.inspection import Inspection
from loopboard.games.queens.probes.player import QueensPlayer
from loopboard.games.queens.probes.retrying import retrial
from loopboard.marking.assessment import Assessment
from loopboard.marking.dialogue.conversation import Conversation

__all__ = ["probe", "retrial"]

_PROBES = [
    opening.introduces_the_game,
    opening.insists_on_a_valid_size,
    positions.insists_on_a_position,
    safety.takes_each_safe_square,
    safety.removes_a_queen,
    attacks.notices_each_attack,
    safety.refuses_and_says_so,
    safety.forgets_earlier_moves,
    display.shows_a_board,
    display.shows_the_queens,
    winning.ends_when_won,
    replay.plays_again_or_stops,
]


def probe(conversation: Conversation, assessment: Assessment) -> None:
    assessment.flags += zero_rules.functions(conversation.nodes)
    seen = Inspection(QueensPlayer(conversation))
    assessment.flags += zero_rules.records(seen.player)
    for each in _PROBES:
        for finding in each(seen):
            assessment.note(finding)
    assessment.remarks += seen.remarks
    positions.note_letters(seen.player, assessment)
