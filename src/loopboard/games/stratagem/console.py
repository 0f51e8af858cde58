"""Stratagem at the console."""

import itertools

from loopboard import screen, solvers
from loopboard.drawing import board_text
from loopboard.games.stratagem.diagnoses import broken_rule
from loopboard.games.typed_lines import read_numbers
from loopboard.rules import stratagem
from loopboard.wording import Message


def play(seed: int | None) -> None:
    """Play game after game. Only Ctrl-C or the end of input stops it."""
    for games_played in itertools.count():
        _play_one_game(stratagem.new_board(seed=None if seed is None else seed + games_played))
        screen.ask("Press Enter for a new game, or Ctrl-C to stop. ")


def _play_one_game(board: stratagem.Board) -> None:
    best = solvers.stratagem.fewest_pieces(board)
    _show(board)
    screen.say("Jump a piece over its neighbour into an empty cell. Ctrl-C stops the game.")
    move_number = 1
    while stratagem.legal_moves(board):
        screen.say(f"Move number {move_number}:")
        start, over = _ask_move()
        fault = stratagem.find_fault(board, start, over)
        if fault is None:
            stratagem.jump(board, start, over)
            move_number += 1
            _show(board)
        else:
            screen.say("Invalid move.", broken_rule(fault, start, over))
    screen.say(Message("stratagem.ending", left=stratagem.count_pieces(board), best=best))


def _show(board: stratagem.Board) -> None:
    screen.show(board_text([["**" if piece else "--" for piece in row] for row in board], labelled=True))


def _ask_move() -> stratagem.Move:
    """The two cells, one a line; or both on the first line, as the handout writes a move."""
    numbers = _ask_numbers("From", allowed_counts=(2, 4))
    if len(numbers) == 2:
        numbers += _ask_numbers("Over", allowed_counts=(2,))
    return (numbers[0], numbers[1]), (numbers[2], numbers[3])


def _ask_numbers(which: str, allowed_counts: tuple[int, ...]) -> list[int]:
    while True:
        numbers = read_numbers(screen.ask(f"{which} position (row first, then column) > "))
        if len(numbers) in allowed_counts:
            return numbers
        screen.say("Type two whole numbers, the row and then the column, like this: 2 0")
