"""The marker's probes for Stratagem."""

from loopboard.games.stratagem.probes import playing, refusing
from loopboard.games.stratagem.probes.player import StratagemPlayer
from loopboard.marking.assessment import Assessment
from loopboard.marking.dialogue.conversation import Conversation


def probe(conversation: Conversation, assessment: Assessment) -> None:
    player = StratagemPlayer(conversation)
    jumps = playing.valid_plays(player)
    refusals = refusing.invalid_plays(player, jumps)
    assessment.losses += [
        *playing.setup(player),
        *playing.jump(player, jumps),
        *playing.display(player, jumps),
    ]
    assessment.losses += [*refusing.rules(player, refusals), *refusing.message(player, refusals, jumps)]
    assessment.losses += playing.loop(player, jumps, refusals)
    assessment.losses += playing.jump_after_refusal(player, jumps, refusals)
    playing.remarks(player, assessment)
