"""The introduction, and what the program does with sizes and positions, good and bad."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loopboard.drawing import Cell
from loopboard.games.queens.probes.player import QueensPlayer, cause, symptom
from loopboard.marking.assessment import Assessment, Loss
from loopboard.marking.dialogue.conversation import fill
from loopboard.marking.dialogue.layouts import plain
from loopboard.marking.sandbox.transcript import WAITING
from loopboard.running.recording.actions import first_line
from loopboard.wording import Message

_LETTERS_IN_A_PROMPT = 75
_TOO_SMALL = (3, 2, 1, 0, -1)
# How positions off the board are tried, and the mistake and cause when they get through.
_POSITION_CAUSES = {
    "too-large": ("index-error", "no-upper-test"),
    "negative": ("negative-index", "no-lower-test"),
    "repeated": ("asks-once", "asks-once"),
}


def intro(player: QueensPlayer) -> Iterator[Loss]:
    lead = player.opening[: player.size_at]
    turns = player.conversation.run([*lead, "0"]).turns
    lines = [line.strip() for turn in turns[: len(lead) + 1] for line in plain(turn.output).splitlines()]
    lines = [line for line in lines if re.search(r"[^\W\d_]", line)]
    asked_again = {line.strip() for line in plain(turns[-1].output).splitlines()}
    letters = sum(map(str.isalpha, "".join(lines)))
    # The question itself is no introduction, however many lines it takes.
    if letters <= _LETTERS_IN_A_PROMPT and not set(lines[:-1]) - asked_again:
        yield player.loss_after(lead, "intro", symptom("no-intro"), cause("no-intro", "no-intro", 1))


def size(player: QueensPlayer) -> Iterator[Loss]:
    conversation, lead, good = player.conversation, player.opening[: player.size_at], player.n
    asking_line = next(map(int, re.findall(r"^\d+", player.size_site)), None)

    def prompt_after(sizes: Sequence[int]) -> str:
        return conversation.run([*lead, *map(str, sizes)]).turns[-1].site

    def lets_in(sizes: Sequence[int]) -> bool:
        return prompt_after(sizes) in (accepted, "") or prompt_after([*sizes, good]) != accepted

    def loss(sizes: Sequence[int], seen: Message, id: str, why: str, extent: str = "") -> Loss:
        lines = [*lead, *map(str, sizes)]
        test = first_line(conversation.run(lines, record_from=len(lines) - 1).actions, "if", "while")
        return player.loss_after(lines, "size", seen, cause(id, why, test or asking_line), extent)

    accepted = prompt_after([good])
    if let_in := [bad for bad in _TOO_SMALL if lets_in([bad])]:
        seen = symptom("small-size-accepted", size=let_in[0])
        if let_in == [3]:
            yield loss([3], seen, "off-by-one", "lets-3-through", "only-3")
        else:
            extent = "all" if len(let_in) == len(_TOO_SMALL) else "some"
            yield loss(let_in[:1], seen, "wrong-condition", "size-untested", extent)
    elif tries := next((tries for tries in ([2, 3], [2, 3, 1], [3, 2, 1, 0, 3, 2]) if lets_in(tries)), None):
        yield loss(tries, symptom("stops-insisting", tries=len(tries)), "asks-once", "asks-once")
    for n in (4, 5, 8):
        if prompt_after([n]) != accepted:
            yield loss([n], symptom("good-size-refused", size=n), "wrong-condition", "size-too-strict")
            return
        if n != 4 and not player.can_see(n) and _plays_small(player, n):
            yield loss([n], symptom("size-ignored", size=n, actual=good), "fixed-size", "fixed-size")
            return


def _plays_small(player: QueensPlayer, n: int) -> bool:
    small, large = (
        player.first_turns(size, [player.good_square]).get(player.good_square) for size in (player.n, n)
    )
    return bool(small and large and small.grids and small.grids == large.grids)


class _LetThrough(NamedTuple):
    squares: list[Cell]
    lines: list[str]
    outcome: str  # "stops", "places" or "ignores"


def position(player: QueensPlayer) -> Iterator[Loss]:
    n, (r, c) = player.n, player.good_square
    if player.first_number:
        lines = [*player.start(n).lines, *fill(player.template, (0, 0))]
        mistake = cause("off-by-one", "numbers-shifted")
        yield player.loss_after(lines, "position", symptom("numbered-from-one"), mistake)
    losses = list(_off_board(player, "too-large", [[(n, c)], [(r, n)], [(n, n)], [(n + 5, c)], [(r, n + 5)]]))
    if player.template not in [("{}{}",), ("{}-{}",)]:  # these leave no way to type a minus sign
        losses += _off_board(player, "negative", [[(-1, c)], [(r, -1)], [(-1, -1)], [(r - n, c - n)]])
    yield from losses or _off_board(player, "repeated", [[(n, n)] * 2, [(-1, -1)] * 2, [(n, n)] * 4])


def _off_board(player: QueensPlayer, kind: str, trials: list[list[Cell]]) -> Iterator[Loss]:
    failures = [failure for squares in trials if (failure := _let_through(player, squares))]
    if not failures:
        return
    squares, lines, outcome = failures[0]
    id, why = ("wrong-condition", "next-position-lost") if outcome == "ignores" else _POSITION_CAUSES[kind]
    actions = player.conversation.run(lines, record_from=len(player.opening)).actions
    loss = player.loss_after(
        lines,
        "position",
        symptom("off-board-accepted", square=squares[0], times=len(squares)),
        cause(id, why, first_line(actions, "if", "while")),
        kind if len(failures) > 2 else f"{kind}-sometimes",
    )
    if outcome == "places":
        seen = player.see(player.conversation.run(lines).turns[-1:], player.n, frozenset())[0]
        loss.evidence.expected = player.drawn(frozenset(), player.n)
        loss.evidence.actual = player.drawn(seen or frozenset(), player.n)
    yield loss


def _let_through(player: QueensPlayer, squares: list[Cell]) -> _LetThrough | None:
    start, wanted = player.start(player.n), frozenset([player.good_square])
    lines = [*start.lines, *(line for square in squares for line in player.lines_for(square))]
    transcript = player.conversation.run(lines)
    if transcript.ending != WAITING:
        return _LetThrough(squares, lines[: len(transcript.turns) - 1], "stops")
    if player.see(transcript.turns[len(start.lines) + 1 :], player.n, wanted)[0]:
        return _LetThrough(squares, lines, "places")
    if squares[0][0] == squares[0][1]:  # then it can't be halfway through a position
        lines += player.lines_for(player.good_square)
        if player.see(player.conversation.run(lines).turns[-1:], player.n, wanted)[0] != wanted:
            return _LetThrough(squares, lines, "ignores")
    return None


def letters(player: QueensPlayer, assessment: Assessment) -> None:
    player.try_letters(assessment, "the size", [*player.opening[: player.size_at], "abc"])
    player.try_letters(assessment, "a position", [*player.opening, *fill(player.template, "ab")])
