"""Stratagem.

So far this program carries out one move, even an invalid one.
The task is in stratagem.md.
Replace these lines with your own description.
"""

import random

from loopboard import screen

# Fill the board, then empty one cell at random
board = []
for r in range(4):
    board.append([True] * 4)
board[random.randint(0, 3)][random.randint(0, 3)] = False
move_number = 1

# The turn loop: each pass is one move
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

    # Your job: delete this if and its break, so the game goes on
    if move_number == 2:
        break

    # Read a move
    screen.say("Move number " + str(move_number) + ":")
    parts = screen.ask("From position (row first, then column) > ").split()
    from_row = int(parts[0])
    from_col = int(parts[1])
    parts = screen.ask("Over position (row first, then column) > ").split()
    over_row = int(parts[0])
    over_col = int(parts[1])

    # The piece takes the same step again, to land beyond the jumped cell
    row_step = over_row - from_row
    col_step = over_col - from_col
    to_row = over_row + row_step
    to_col = over_col + col_step

    # Your job: put a test in place of False, then add the elifs
    if False:
        screen.say("Invalid move: rows and columns go from 0 to 3.")
    else:
        # Carry the move out
        board[from_row][from_col] = False
        board[over_row][over_col] = False
        board[to_row][to_col] = True
        move_number += 1
