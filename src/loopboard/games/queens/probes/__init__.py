"""The marker's probes for Angry Queens."""

from loopboard.games.queens.probes import display, entries, replay, safety, winning, zero_rules
from loopboard.games.queens.probes.player import QueensPlayer
from loopboard.games.queens.probes.survey import Survey
from loopboard.marking.assessment import Assessment
from loopboard.marking.dialogue.conversation import Conversation


def probe(conversation: Conversation, assessment: Assessment) -> None:
    assessment.flags += zero_rules.functions(conversation.tree)
    player = QueensPlayer(conversation)
    survey = Survey(player)
    assessment.losses += [*entries.intro(player), *entries.size(player), *entries.position(player)]
    assessment.losses += [*safety.losses(survey), *display.losses(survey, assessment)]
    games = winning.full_games(player)
    assessment.losses += [*winning.losses(survey, games), *replay.losses(survey, games)]
    assessment.flags += zero_rules.records(player)
    entries.letters(player, assessment)
