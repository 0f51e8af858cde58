"""The slowest hint that a search for hard positions can find, and widgets left open by new games."""

import random
import time

import ipywidgets
from ipywidgets.widgets.widget import _instances
from loopboard.widgets import QueensGame, StratagemGame

from loopboard import solvers
from loopboard.rules import queens

Squares = list[tuple[int, int]]


def seconds_for_hint(game: ipywidgets.Box) -> float:
    start = time.perf_counter()
    game._act(game._hint)
    seconds = time.perf_counter() - start
    game.close()
    return seconds


def hardest_position(n: int, count: int, dice: random.Random) -> Squares:
    """Hill-climb on the solver's time. Random positions are easy; a few central queens are not."""
    hardest: tuple[float, Squares] = (0, [])
    for _ in range(250):
        board = queens.new_board(n)
        for square in dice.sample(hardest[1], max(0, len(hardest[1]) - dice.randint(1, 3))):
            queens.take_turn(board, *square)
        while len(queens.find_queens(board)) < count:
            margin = dice.choice([0, n // 4, n // 3])
            queens.take_turn(board, dice.randrange(margin, n - margin), dice.randrange(margin, n - margin))
        start = time.perf_counter()
        solvers.queens.complete(board)
        hardest = max(hardest, (time.perf_counter() - start, queens.find_queens(board)))
    return hardest[1]


def main() -> None:
    start = time.perf_counter()
    game = StratagemGame((0, 1))
    print(f"Stratagem, first game and hint: {time.perf_counter() - start + seconds_for_hint(game):.3f} s")
    dice = random.Random(0)
    positions = [(n, hardest_position(n, count, dice)) for n in range(12, 21) for count in range(3, 8)]
    slowest = max((seconds_for_hint(QueensGame(n, position=at)), n, at) for n, at in positions)
    print("Queens, slowest hint: {:.3f} s (allowed 0.5 s), N = {}, queens on {}".format(*slowest))

    before = len(_instances)
    for _ in range(50):
        QueensGame(dice.randint(4, 20)).close()
    print(f"Widgets left open by fifty games: {len(_instances) - before}")


if __name__ == "__main__":
    main()
