"""Does it offer another game, and stop only when the player wants no more?"""

import dataclasses
import re
from collections.abc import Iterator
from typing import NamedTuple

from loopboard.games.queens.probes.inspection import Inspection, ends_a_game
from loopboard.games.queens.probes.player import QueensPlayer, symptom
from loopboard.marking.assessment import Finding, Loss, Proof
from loopboard.marking.dialogue import meanings
from loopboard.marking.dialogue.conversation import prompt_of
from loopboard.marking.dialogue.player import ELSEWHERE, PLAYING, PlayedMove, breakage, shortest
from loopboard.marking.probing import probe
from loopboard.marking.sandbox.transcript import FINISHED, Turn
from loopboard.wording import Message

_USUAL_ANSWERS = ("y", "n", "yes", "no")


class _Answers(NamedTuple):
    """What was found to work after a game."""

    again: list[str]
    leave: list[str]


@probe("replay", needs=ends_a_game)
def plays_again_or_stops(seen: Inspection) -> Iterator[Finding]:
    ended = [game for game in seen.won_games if game.ending != PLAYING]
    ended = ended or [shortest(seen.survey.early_endings)]
    return question_after(seen.player, ended[0], ended[-1])


def question_after(player: QueensPlayer, game: PlayedMove, next_game: PlayedMove) -> Iterator[Finding]:
    conversation = player.conversation
    asking = conversation.run(game.lines).turns[-1]

    def loss(wrong: Message, mistake: str, *answer: str) -> Loss:
        lines = [*game.lines, *answer]
        return player.loss_after(lines, "replay", wrong, breakage(conversation.run(lines).problem, mistake))

    if game.ending != ELSEWHERE or asking.site == player.size_site:
        yield loss(symptom("never-asks", goes_on=bool(asking.site)), "no-replay")
        return
    yes, no = meanings.yes_and_no_in(prompt_of(asking))
    again, leave = _try_answers(player, game, asking, yes + no)
    if yes and {*yes} <= {*leave} and {*no} <= {*again}:
        meaning = meanings.meaning_of_yes(prompt_of(asking))
        if meaning == meanings.PLAY_ON and meanings.is_yes(yes[0]):
            yield loss(symptom("answers-swapped", yes=yes[0], no=no[0]), "inverted", yes[0])
            return
        if meaning != meanings.STOP:
            doubt = Message("queens-note.meaning-of-yes", yes=yes[0], no=no[0])
            raise conversation.doubt(doubt, [*game.lines, yes[0]])
        yes, no = no, yes
    words = set(re.findall(r"\w+", prompt_of(asking)))  # "1 = yes" offers 1
    can_leave = bool(words & {*leave} if no else leave)
    can_replay = bool(words & {*again} if yes else again)
    if not can_leave:
        word = (no or ["n"])[0]
        yield loss(symptom("cannot-quit", offered=bool(no), answer=word), "never-quits", word)
    if not can_replay:
        word = (yes or ["y"])[0]
        yield loss(symptom("cannot-replay", offered=bool(yes), answer=word), "no-replay", word)
    if again and leave:  # a question whose answer changes nothing is no offer
        yield Proof("replay", "can-be-answered")
    if can_replay and can_leave:
        word = next((answer for answer in yes if answer in again), again[0])
        yield from _second_game(player, game, next_game, word)
    elif can_replay and not leave:
        yield Proof("replay", "second-game")


def _opening_sites(player: QueensPlayer) -> list[str]:
    return [turn.site for turn in player.conversation.run(player.opening).turns[: len(player.lead) + 1]]


def _try_answers(player: QueensPlayer, game: PlayedMove, asking: Turn, offered: list[str]) -> _Answers:
    conversation, answers = player.conversation, _Answers([], [])
    next_prompts: dict[str, str] = {}

    def prompt_after(*lines: str) -> str:
        return conversation.run([*game.lines, *lines]).turns[-1].site

    def ends_after(*lines: str) -> bool:
        return conversation.run([*game.lines, *lines]).ending == FINISHED

    for answer in conversation.answers_for(asking, [*offered, *_USUAL_ANSWERS]):
        if answers.again and answers.leave and answer not in offered:
            break
        turn = conversation.run([*game.lines, answer]).turns[-1]
        if turn.site == asking.site:
            continue
        next_prompts[answer] = turn.site
        if turn.site in _opening_sites(player) or player.asks_for_move(turn):
            answers.again.append(answer)
        elif ends_after(answer):
            answers.leave.append(answer)
        elif answer.lower() in ("n", "no") and (ends_after(answer, "y") or ends_after(answer, "yes")):
            answers.leave.append(answer)  # by way of "Do you really want to quit?"
    if not (answers.again and answers.leave):
        for answer, site in next_prompts.items():
            is_new_question = site and answer in _USUAL_ANSWERS and answer not in answers.again
            leads_on = any(prompt_after(answer, reply) not in (site, "") for reply in (answer, "4"))
            if is_new_question and (leads_on or ends_after(answer, answer)):
                raise conversation.doubt(Message("queens-note.unclear-replay"), [*game.lines, answer])
    return answers


def _second_game(player: QueensPlayer, game: PlayedMove, model: PlayedMove, word: str) -> Iterator[Finding]:
    """It must go just as it would have gone as the first."""
    conversation, sites = player.conversation, _opening_sites(player)
    lines = (*game.lines, word)
    site = conversation.run(lines).turns[-1].site
    if site in sites:
        start = dataclasses.replace(model.start, lines=(*lines, *model.start.lines[sites.index(site) :]))
    else:
        yield player.loss_after(lines, "replay", symptom("size-not-asked-again"), "not-reset")
        model, start = game, dataclasses.replace(game.start, lines=lines)
    if not player.asks_for_move(conversation.run(start.lines).turns[-1]):
        yield player.loss_after(start.lines, "replay", symptom("second-game-over"), "not-reset")
        return
    plays = player.play(start, model.moves)
    for played, first in zip(plays, player.play(model.start, model.moves), strict=False):
        boards_differ = played.ending == PLAYING and played.after != first.after
        if boards_differ or (played.ending == PLAYING) != (first.ending == PLAYING) or played.broke:
            yield player.loss(played, "replay", symptom("second-game-stale"), "not-reset")
            return
    yield Proof("replay", "second-game")
    if site in sites:
        yield Proof("replay", "asks-its-size")
    if plays[-1].ending == ELSEWHERE and conversation.run([*plays[-1].lines, word]).turns[-1].site:
        yield Proof("replay", "third-game")
    else:
        yield player.loss_after(plays[-1].lines, "replay", symptom("no-third-game"), "no-replay")
