import random

board = [["#"] * 4 for r in range(4)]
for i in range(random.randint(1, 9)):       # roll a few times for luck
    gap = random.randrange(16)
board[gap // 4][gap % 4] = "."


def show(held=None):
    for r in range(4):
        print("".join(("[%s]" if (r, c) == held else " %s ") % board[r][c] for c in range(4)))


def cell(text):
    words = text.split()
    if len(words) == 2 and all(w in ("0", "1", "2", "3") for w in words):
        return int(words[0]), int(words[1])
    return None


print("Stratagem: # is a piece. Rows and columns are 0 to 3.")
while True:
    show()
    start = cell(input("Pick up the piece at (row column): "))
    while start is None or board[start[0]][start[1]] != "#":
        start = cell(input("Invalid, there is no piece there. Pick another: "))
    show(start)
    over = cell(input("Jump it over (row column): "))
    if over is None:
        print("Invalid, that is not on the board. Putting the piece back.")
        continue
    (r, c), (r2, c2) = start, over
    land = cell(f"{2 * r2 - r} {2 * c2 - c}")
    if abs(r - r2) + abs(c - c2) != 1 or board[r2][c2] != "#":
        print("Invalid, jump a piece right beside, above or below. Putting the piece back.")
    elif land is None or board[land[0]][land[1]] == "#":
        print("Invalid, there is nowhere to land. Putting the piece back.")
    else:
        board[r][c] = board[r2][c2] = "."
        board[land[0]][land[1]] = "#"
