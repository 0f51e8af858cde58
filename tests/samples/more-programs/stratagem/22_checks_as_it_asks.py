"""Stratagem. Each answer is checked as soon as it is typed."""
import random
import time

random.seed(time.time())
board = [["■"] * 4 for _ in range(4)]
board[random.randrange(4)][random.randrange(4)] = "□"


def read_cell(prompt):
    words = input(prompt).replace(",", " ").split()
    if len(words) != 2 or any(w not in ("0", "1", "2", "3") for w in words):
        raise ValueError("a cell is two numbers from 0 to 3")
    row, col = int(words[0]), int(words[1])
    if board[row][col] == "□":
        raise ValueError("that cell is empty")
    return row, col


while True:
    print("\n  0 1 2 3")
    for number, line in enumerate(board):
        print(number, *line)
    try:
        row, col = read_cell("Start cell (row col): ")
        mid_row, mid_col = read_cell("Cell to jump over (row col): ")
        if abs(row - mid_row) + abs(col - mid_col) != 1:
            raise ValueError("the cells must share a side")
        end_row, end_col = 2 * mid_row - row, 2 * mid_col - col
        if not (0 <= end_row <= 3 and 0 <= end_col <= 3):
            raise ValueError("the jump leaves the board")
        if board[end_row][end_col] == "■":
            raise ValueError("the landing cell is taken")
    except ValueError as reason:
        print("Invalid move:", reason)
    except (KeyboardInterrupt, EOFError):
        print("\nSee you next time.")
        break
    else:
        board[row][col] = board[mid_row][mid_col] = "□"
        board[end_row][end_col] = "■"
