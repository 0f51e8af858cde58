"""Stratagem.

On a 4 x 4 board, a piece jumps over its neighbour into an empty cell, and the
jumped piece is removed. The program reads moves until Ctrl-C is pressed.
"""

import random

from loopboard import screen

# Fill the board, then empty one cell at random
board = []
for r in range(4):
    board.append([True] * 4)
board[random.randint(0, 3)][random.randint(0, 3)] = False
move_number = 1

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

    # Read a move
    screen.say("Move number " + str(move_number) + ":")
    try:
        row_text, col_text = screen.ask("From position (row first, then column) > ").split()
        from_row = int(row_text)
        from_col = int(col_text)
        row_text, col_text = screen.ask("Over position (row first, then column) > ").split()
        over_row = int(row_text)
        over_col = int(col_text)
    except ValueError:
        screen.say("Type two whole numbers, like this: 2 0")
        continue
    except (KeyboardInterrupt, EOFError):
        break

    # The piece lands one step beyond the jumped cell
    to_row = over_row
    if over_row > from_row:
        to_row += 1
    elif over_row < from_row:
        to_row -= 1
    to_col = over_col
    if over_col > from_col:
        to_col += 1
    elif over_col < from_col:
        to_col -= 1

    # Test the move. The edges come first, so that no later test looks off the board
    if not (0 <= from_row <= 3 and 0 <= from_col <= 3 and 0 <= over_row <= 3 and 0 <= over_col <= 3):
        screen.say("Invalid move: rows and columns go from 0 to 3.")
    elif not (0 <= to_row <= 3 and 0 <= to_col <= 3):
        screen.say("Invalid move: the piece would land off the board.")
    elif from_row != over_row and from_col != over_col:
        screen.say("Invalid move: jump along a row or a column.")
    elif abs(from_row - over_row) + abs(from_col - over_col) != 1:
        screen.say("Invalid move: the jumped cell must be next to the start.")
    elif not board[from_row][from_col]:
        screen.say("Invalid move: there is no piece to move.")
    elif not board[over_row][over_col]:
        screen.say("Invalid move: there is no piece to jump over.")
    elif board[to_row][to_col]:
        screen.say("Invalid move: the landing cell is taken.")
    else:
        # Carry the move out
        board[from_row][from_col] = False
        board[over_row][over_col] = False
        board[to_row][to_col] = True
        move_number += 1
