"""The marker's probes for Stratagem."""

import ast

from loopboard.games.stratagem.probes import playing, refusing, starting
from loopboard.games.stratagem.probes.inspection import Inspection
from loopboard.games.stratagem.probes.player import StratagemPlayer
from loopboard.games.stratagem.probes.retrying import retrial
from loopboard.marking.assessment import Assessment
from loopboard.marking.dialogue.conversation import Conversation, fill
from loopboard.wording import Message

__all__ = ["probe", "retrial"]

_PROBES = [
    starting.sets_up_the_board,
    playing.asks_for_a_move,
    playing.jumps_each_way,
    playing.shows_each_jump,
    refusing.refuses_each_invalid_move,
    refusing.says_that_it_refuses,
    playing.plays_on,
    playing.jumps_after_a_refusal,
]


def probe(conversation: Conversation, assessment: Assessment) -> None:
    seen = Inspection(StratagemPlayer(conversation))
    for each in _PROBES:
        for finding in each(seen):
            assessment.note(finding)
    if seen.player.can_jump:
        _note_remarks(seen.player, assessment)


def _note_remarks(player: StratagemPlayer, assessment: Assessment) -> None:
    start = next(iter(player.starts.values()))
    player.try_letters(assessment, "a move", [*start.lines, *fill(player.template, "abcd")], start.seed)
    for node in ast.walk(player.conversation.tree):
        if isinstance(node, ast.Try) and node.handlers and node.handlers[0].type is None:
            if "input(" in "".join(map(ast.unparse, node.body)):
                assessment.remarks.append(Message("stratagem-note.bare-except", line=node.handlers[0].lineno))
