"""Does it offer another game, and stop only when the player wants no more?"""

import dataclasses
import re
from collections.abc import Iterator
from typing import NamedTuple

from loopboard.games.queens.probes import winning
from loopboard.games.queens.probes.player import QueensPlayer, cause, symptom
from loopboard.games.queens.probes.survey import Survey
from loopboard.marking.assessment import Loss
from loopboard.marking.dialogue.conversation import prompt_of
from loopboard.marking.dialogue.player import ELSEWHERE, PLAYING, PlayedMove
from loopboard.marking.sandbox.transcript import FINISHED, Turn
from loopboard.running.recording.actions import last_line
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

_USUAL_ANSWERS = ("y", "n", "yes", "no")


class _Answers(NamedTuple):
    """What was found to work after a game."""

    again: list[str]
    leave: list[str]


def losses(survey: Survey, games: list[PlayedMove]) -> Iterator[Loss]:
    player = survey.player
    ended = [game for game in games if game.ending != PLAYING] or survey.early_endings
    if games and ended:
        fair_game = games[-1] if all(map(winning.ends_rightly, games)) else None
        yield from _question_after(player, ended[0], fair_game)
    else:
        played = games[0] if games else winning.refused_win(player)
        seen = symptom("replay-hidden", can_be_won=bool(games))
        yield player.loss(played, "replay", seen, Mistake("cannot-win"))


def _question_after(player: QueensPlayer, game: PlayedMove, fair_game: PlayedMove | None) -> Iterator[Loss]:
    conversation = player.conversation
    asking = conversation.run(game.lines).turns[-1]

    def loss(seen: Message, id: str, why: str, *answer: str) -> Loss:
        lines = [*game.lines, *answer]
        actions = conversation.run(lines, record_from=len(lines) - 1).actions
        return player.loss_after(lines, "replay", seen, cause(id, why, last_line(actions, "while", "if")))

    if game.ending != ELSEWHERE or asking.site == player.size_site:
        yield loss(symptom("never-asks", goes_on=bool(asking.site)), "no-replay", "no-outer-loop")
        return
    yes, no = _offered(asking)
    again, leave = _try_answers(player, game, asking, yes + no)
    if yes and {*yes} <= {*leave} and {*no} <= {*again}:
        if re.search(r"again|another|more|replay|new|continue|keep", prompt_of(asking).lower()):
            yield loss(symptom("answers-swapped", yes=yes[0], no=no[0]), "inverted", "inverted", yes[0])
            return
        yes, no = no, yes  # it asks whether to stop
    words = set(re.findall(r"\w+", prompt_of(asking)))  # "1 = yes" offers 1
    if not leave or (no and not words & {*leave}):
        word = (no or ["n"])[0]
        yield loss(
            symptom("cannot-quit", offered=bool(no), answer=word), "never-quits", "no-is-not-seen", word
        )
    if not again or (yes and not words & {*again}):
        word = (yes or ["y"])[0]
        yield loss(
            symptom("cannot-replay", offered=bool(yes), answer=word), "no-replay", "yes-is-not-seen", word
        )
    elif fair_game:
        word = next((answer for answer in yes if answer in again), again[0])
        yield from _second_game(player, (*game.lines, word), fair_game, word)


def _offered(asking: Turn) -> tuple[list[str], list[str]]:
    """The words for yes and no that an English prompt offers. Whatever else it takes, these must work."""
    words = re.findall(r"\w+", prompt_of(asking))
    yes, no = ([word for word in words if word.lower() in group] for group in (("y", "yes"), ("n", "no")))
    return (yes, no) if yes and no else ([], [])


def _opening_sites(player: QueensPlayer) -> list[str]:
    return [turn.site for turn in player.conversation.run(player.opening).turns[: player.size_at + 1]]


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
            if is_new_question and prompt_after(answer, answer) != site:
                raise conversation.doubt(Message("queens-note.unclear-replay"), [*game.lines, answer])
    return answers


def _second_game(
    player: QueensPlayer, lines: tuple[str, ...], model: PlayedMove, word: str
) -> Iterator[Loss]:
    conversation, sites = player.conversation, _opening_sites(player)
    site = conversation.run(lines).turns[-1].site
    if site not in sites:
        seen = symptom("size-not-asked-again")
        yield player.loss_after(lines, "replay", seen, cause("not-reset", "size-outside-loop"))
        return
    start = dataclasses.replace(model.start, lines=(*lines, *model.start.lines[sites.index(site) :]))
    plays = (
        player.play(start, model.moves)
        if player.asks_for_move(conversation.run(start.lines).turns[-1])
        else []
    )
    if not plays:
        yield player.loss_after(
            start.lines, "replay", symptom("second-game-over"), cause("not-reset", "not-reset")
        )
        return
    *earlier, last = plays
    wrong = [played for played in earlier if not played.right]
    if wrong or not winning.is_full(last) or last.ending == PLAYING:
        played = wrong[0] if wrong else last
        mistake = cause("not-reset", "not-reset", last_line(player.actions(played), "while", "if"))
        yield player.loss(played, "replay", symptom("second-game-stale"), mistake)
    elif not conversation.run([*last.lines, word]).turns[-1].site or last.ending != ELSEWHERE:
        yield player.loss_after(
            last.lines, "replay", symptom("no-third-game"), cause("no-replay", "asked-once")
        )
