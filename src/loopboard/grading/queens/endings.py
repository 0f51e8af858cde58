"""Winning, and playing again."""

import dataclasses
import itertools
import re
from collections.abc import Iterator
from functools import cache

from loopboard.grading.marks import Loss
from loopboard.grading.queens.safety import Survey, shrink
from loopboard.grading.queens.table import QueensTable, attackers
from loopboard.grading.table import ELSEWHERE, PLAYING, Move, Start, Step, last_line, shortest
from loopboard.grading.talk import prompt_of, screen_of
from loopboard.grading.transcript import FINISHED, CannotFollow, Turn


def losses(survey: Survey) -> Iterator[Loss]:
    table = survey.table
    games = [
        game
        for n in (table.n, 5, 6)
        if (n < 6 or not winning_step(table, 5)) and (game := winning_step(table, n))
    ]
    if not games:
        step = table.play(table.start(table.n), _solutions(table.n)[0])
        wrong = next((each for each in step if not each.right), step[-1])
        what = "No game can be won: every winning set of squares that was tried has one refused."
        yield table.loss(
            "win", 1, "cannot-win", what, wrong, "Another fault gets in the way: mend that first.", None
        )
        yield table.loss(
            "replay", 1, "cannot-win", "With no win, another game is never offered.", wrong, "", None
        )
        return
    ended = [game for game in games if game.ending != PLAYING]
    if wrong_games := [game for game in games if game.ending == PLAYING or game.broke or not _is_full(game)]:
        yield _wrong_ending(table, wrong_games[0], 1 if len(wrong_games) == len(games) else 2 / 3)
    elif miscounted := _miscounted(survey, games[0]):
        yield _wrong_ending(table, miscounted, 2 / 3)
    if ended := ended or survey.early_endings:
        yield from _replay(table, ended[0], [game for game in games if not wrong_games])
    else:
        yield table.loss(
            "replay", 1, "cannot-win", "The game never ends, so another is never offered.", games[0], "", None
        )


@cache
def _solutions(n: int) -> list[tuple[Move, ...]]:
    """In several orders: a faulty test may refuse one order and allow another."""
    boards = [tuple(enumerate(cols)) for cols in itertools.permutations(range(n))]
    wins = [board for board in boards if not any(attackers(frozenset(board), at) for at in board)]
    orders = (list(itertools.permutations(win))[:: 1 if n == 4 else 119 if n == 5 else 719] for win in wins)
    return list(itertools.chain(*zip(*orders, strict=True)))


def winning_step(table: QueensTable, n: int) -> Step | None:
    """The last step of a game of nothing but good moves."""
    for moves in _solutions(n) if table.can_see(n) else ():
        steps = table.play(table.start(n), moves)
        if (
            steps
            and all(step.right for step in steps[:-1])
            and (steps[-1].right or _ends_unseen(steps[-1], n))
        ):
            return steps[-1]
    return None


def _ends_unseen(step: Step, n: int) -> bool:
    """The winning move needn't be drawn, and the board may be cleared at once."""
    return len(step.moves) == n and step.ending != PLAYING and (not step.broke or step.after == step.expected)


def _is_full(step: Step) -> bool:
    return len(step.expected) == step.start.n


def _miscounted(survey: Survey, game: Step) -> Step | None:
    """Removals and refusals must leave the counter true."""
    table, n, first = survey.table, game.start.n, game.moves[0]
    found = []
    for detour in ([first, first], [(first[0], (first[1] + 1) % n)]):
        *earlier, last = table.play(game.start, [first, *detour, *game.moves[1:]])
        stopped = last.ending != PLAYING and not last.broke
        if all(step.right for step in earlier) and (last.right or stopped) and stopped != _is_full(last):
            found.append(last)
    if survey.early_endings:
        found.append(shrink(table, shortest(survey.early_endings), early_ending=True))
    return shortest(found) if found else None


def _wrong_ending(table: QueensTable, step: Step, share: float) -> Loss:
    count, n = len(step.expected), step.start.n
    what = f"The game ends with {count} of its {n} queens standing."
    if step.ending == PLAYING or step.broke:
        what = f"All {n} queens stand, so the game should end with congratulations."
    mistake, cause = (
        "wrong-ending",
        "The test that ends the game doesn't match N queens, or the counter is never raised.",
    )
    if len(step.moves) > count:
        mistake = "counter-drift"
        cause = "The counter must go up for a placed queen, down for a removed one, and otherwise stay still."
    return table.loss(
        "win", share, mistake, what, step, cause, last_line(table.actions(step), "while", "if", "for")
    )


def _replay(table: QueensTable, game: Step, fair_games: list[Step]) -> Iterator[Loss]:
    talk, asking = table.talk, table.talk.run(game.lines).turns[-1]

    def loss(share: float, mistake: str, what: str, cause: str, *more: str) -> Loss:
        lines = [*game.lines, *more]
        actions = talk.run(lines, record_from=len(lines) - 1).actions
        return table.loss_at("replay", share, mistake, what, lines, cause, last_line(actions, "while", "if"))

    if game.ending != ELSEWHERE or asking.site == table.size_site:
        fate = "A new game begins" if asking.site else "The program stops"
        yield loss(1, "no-replay", f"{fate} whatever the player wants.", "Put the game in a loop that asks.")
        return
    opening_sites = [turn.site for turn in talk.run(table.opening).turns[: table.size_at + 1]]
    yes, no = _offered(asking)
    again: list[str] = []
    leave: list[str] = []
    fresh: dict[str, Turn] = {}
    for answer in talk.answers_for(asking, [*yes, *no, "y", "n", "yes", "no"]):
        if again and leave and answer not in yes + no:
            break
        heard = talk.run([*game.lines, answer])
        if (turn := heard.turns[-1]).site != asking.site:
            fresh[answer] = turn
            again += [answer] * (turn.site in opening_sites or table.asks_for_move(turn))
            leave += [answer] * (heard.ending == FINISHED or _leaves_when_sure(table, game, answer, again))
    if not (again and leave) and (strange := _strange_prompt(table, game, fresh, again)):
        lines = [*game.lines, strange]
        raise CannotFollow(
            "It wasn't clear how to answer the questions after a win.", screen_of(talk.run(lines), lines)
        )
    if yes and {*yes} <= {*leave} and {*no} <= {*again}:
        question = prompt_of(asking).lower()
        if re.search(r"again|another|more|replay|new|continue|keep", question):
            yield loss(
                1,
                "inverted",
                f"`{yes[0]}` ends the program, and `{no[0]}` plays on.",
                "The test is the wrong way round.",
                yes[0],
            )
            return
        yes, no = no, yes  # it asks whether to stop
    words = set(re.findall(r"\w+", prompt_of(asking)))  # "1 = yes" offers 1
    if not leave or (no and not words & {*leave}):
        word = (no or ["n"])[0]
        asked = f"Answering `{word}` should end" if no else "No answer ends"
        yield loss(
            2 / 3,
            "never-quits",
            f"{asked} the program.",
            "The loop's test never sees that answer as a no.",
            word,
        )
    if not again or (yes and not words & {*again}):
        word = (yes or ["y"])[0]
        asked = f"Answering `{word}` should start" if yes else "No answer starts"
        yield loss(
            2 / 3,
            "no-replay",
            f"{asked} a new game.",
            "The test doesn't match that answer, or no loop goes back.",
            word,
        )
    elif fair_games:
        word = next((answer for answer in yes if answer in again), again[0])
        yield from _second_game(table, (*game.lines, word), opening_sites, fair_games[-1], word)


def _leaves_when_sure(table: QueensTable, game: Step, answer: str, again: list[str]) -> bool:
    """A no may be followed by "Do you really want to quit?"."""
    refusal = answer.lower() in ("n", "no") and answer not in again
    return refusal and any(
        table.talk.run([*game.lines, answer, word]).ending == FINISHED for word in ("y", "yes")
    )


def _strange_prompt(table: QueensTable, game: Step, fresh: dict[str, Turn], again: list[str]) -> str | None:
    """An answer that leads to a further question, other than being asked again."""
    for answer, turn in fresh.items():
        if turn.site and answer not in again and answer in ("y", "n", "yes", "no"):
            if table.talk.run([*game.lines, answer, answer]).turns[-1].site != turn.site:
                return answer
    return None


def _offered(asking: Turn) -> tuple[list[str], list[str]]:
    """The words for yes and no that an English prompt offers. Whatever else it takes, these must work."""
    words = re.findall(r"\w+", prompt_of(asking))
    yes, no = ([word for word in words if word.lower() in group] for group in (("y", "yes"), ("n", "no")))
    return (yes, no) if yes and no else ([], [])


def _second_game(
    table: QueensTable, lines: tuple[str, ...], sites: list[str], model: Step, word: str
) -> Iterator[Loss]:
    site = table.talk.run(lines).turns[-1].site
    if site not in sites:
        what = "A new game begins without asking for its size."
        yield table.loss_at(
            "replay",
            1 / 3,
            "not-reset",
            what,
            lines,
            "Ask for N inside the loop that repeats the game.",
            None,
        )
        return
    start: Start = dataclasses.replace(model.start, lines=(*lines, *model.start.lines[sites.index(site) :]))
    steps = (
        table.play(start, model.moves) if table.asks_for_move(table.talk.run(start.lines).turns[-1]) else []
    )
    cause = "Make a new board, and set the counter to 0, inside the loop that repeats the game."
    if not steps:
        yield table.loss_at(
            "replay",
            2 / 3,
            "not-reset",
            "The second game is over before it starts.",
            start.lines,
            cause,
            None,
        )
    elif wrong := [step for step in steps[:-1] if not step.right] or [
        s for s in steps[-1:] if not _is_full(s) or s.ending == PLAYING
    ]:
        line = last_line(table.actions(wrong[0]), "while", "if")
        yield table.loss(
            "replay", 2 / 3, "not-reset", "The second game doesn't start afresh.", wrong[0], cause, line
        )
    elif not table.talk.run([*steps[-1].lines, word]).turns[-1].site or steps[-1].ending != ELSEWHERE:
        what = "A third game can't be played."
        yield table.loss_at(
            "replay", 1 / 3, "no-replay", what, steps[-1].lines, "Ask again after every game.", None
        )
