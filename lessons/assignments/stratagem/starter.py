"""Stratagem.

So far this program reads one move and carries it out, even an invalid one.
The task is in stratagem.md. Replace these lines with your own description.
"""

import random

from loopboard import screen

# Fill the board, then empty one cell at random
board = []
for r in range(4):
    board.append([True] * 4)
board[random.randint(0, 3)][random.randint(0, 3)] = False

# Your job: make this loop go on until Ctrl-C is pressed
moved = False
while True:
    # Draw the board
    lines = ["    0  1  2  3"]
    for r in range(4):
        line = " " + str(r)
        for c in range(4):
            if board[r][c]:
                line += " **"
            else:
                line += " --"
        lines.append(line)
    screen.show(lines)
    if moved:
        break

    # Read a move
    screen.say("Move number 1:")
    row_text, col_text = screen.ask("From position (row first, then column) > ").split()
    from_row = int(row_text)
    from_col = int(col_text)
    row_text, col_text = screen.ask("Over position (row first, then column) > ").split()
    over_row = int(row_text)
    over_col = int(col_text)

    # The piece goes the same step again, to land beyond the jumped cell
    to_row = over_row + (over_row - from_row)
    to_col = over_col + (over_col - from_col)

    # Your job: refuse each kind of invalid move here, with if and elif

    # Carry the move out
    board[from_row][from_col] = False
    board[over_row][over_col] = False
    board[to_row][to_col] = True
    moved = True
