"""Angry Queens at the console, in the handout's own prompts."""

from loopboard.drawing import board_text
from loopboard.games.typed_lines import read_numbers, read_yes_or_no
from loopboard.rules import queens

MAX_SIZE = 100
INVALID = "Your entry was invalid, try again."
INTRODUCTION = """\
Welcome to the Angry Queens Game!
The goal of this game is to place N Angry Queens on an
N x N game board so the Queens cannot attack each other.
Two Angry Queens cannot occupy the same row, column, or
diagonal on the game board."""


def play(_seed: int | None) -> None:
    """This game has no luck in it."""
    print(INTRODUCTION)
    _play_one_game()
    while _wants_another():
        _play_one_game()


def _play_one_game() -> None:
    board = queens.new_board(_ask_size())
    print("To remove an Angry Queen from the board,")
    print("just specify its row and column position.")
    while not queens.is_won(board):
        row, col = _ask_position(board)
        if queens.take_turn(board, row, col) is queens.Outcome.UNSAFE:
            print("It is not safe to place a queen there!")
        print(board_text(board))
    print("Awesome! You won!")


def _ask_size() -> int:
    while True:
        print("Specify the number of Angry Queens, must be > 3")
        numbers = read_numbers(input())
        if len(numbers) != 1 or numbers[0] <= 3:
            print(INVALID)
        elif numbers[0] > MAX_SIZE:
            print(f"The most is {MAX_SIZE} queens: a larger board would not fit on a screen.")
        else:
            return numbers[0]


def _ask_position(board: queens.Board) -> queens.Square:
    while True:
        print("Enter a row and column position for the next Angry Queen.")
        print(f"Must be >= 0 and < {len(board)}")
        numbers = read_numbers(input())
        if len(numbers) == 2 and queens.is_on_board(board, *numbers):
            return numbers[0], numbers[1]
        print(INVALID)
        if len(numbers) != 2:
            print("Type two whole numbers, the row and then the column, like this: 0 2")


def _wants_another() -> bool:
    while True:
        answer = read_yes_or_no(input("Do you want to play again? y or n:"))
        if answer is not None:
            return answer
        print(INVALID)
