import random

board = [["@"] * 4 for i in range(4)]
board[random.randint(0, 3)][random.randint(0, 3)] = "."
captured = ""


def show():
    for line in board:
        print("  ", *line)
    print("Captured:", captured or "none")


print("Stratagem")
show()
# there are 15 pieces, so a game can't have more than 14 jumps
for turn in range(14):
    text = input("Your move (from row, from column, over row, over column): ")
    try:
        r, c, r2, c2 = map(int, text.replace(",", " ").split())
    except ValueError:
        print("Invalid, I need four numbers.")
        continue
    r3, c3 = 2 * r2 - r, 2 * c2 - c
    if not all(0 <= v <= 3 for v in (r, c, r2, c2, r3, c3)):
        print("Invalid, off the board.")
    elif abs(r - r2) + abs(c - c2) != 1:
        print("Invalid, jump straight over a neighbour.")
    elif (board[r][c], board[r2][c2], board[r3][c3]) != ("@", "@", "."):
        print("Invalid, you need a piece, a piece and then a gap.")
    else:
        board[r][c] = board[r2][c2] = "."
        board[r3][c3] = "@"
        captured += "@ "
        show()
print("Game over.")
