import random

# every piece has its own letter so you can follow it around
letters = list("ABCDEFGHIJKLMNO")
letters.insert(random.randint(0, 15), ".")
board = [letters[0:4], letters[4:8], letters[8:12], letters[12:16]]

print("Stratagem. Letters are pieces and a dot is an empty cell.")
while True:
    print("  | 0 1 2 3")
    print("--+--------")
    for r in range(4):
        print(r, "|", " ".join(board[r]))
    try:
        r, c, r2, c2 = map(int, input("From row, from column, over row, over column: ").replace(",", " ").split())
    except ValueError:
        print("Invalid: I need four numbers.")
        continue
    r3, c3 = 2 * r2 - r, 2 * c2 - c
    if not {r, c, r2, c2, r3, c3} <= {0, 1, 2, 3}:
        print("Invalid: that goes off the board.")
    elif sorted([abs(r - r2), abs(c - c2)]) != [0, 1]:
        print("Invalid: jump a neighbour in the same row or column.")
    elif "." in (board[r][c], board[r2][c2]):
        print("Invalid: both cells need a piece.")
    elif board[r3][c3] != ".":
        print("Invalid:", board[r3][c3], "is in the way.")
    else:
        print(f"{board[r][c]} takes {board[r2][c2]} and lands on ({r3}, {c3}).")
        if input("Are you sure? (y/n) ").strip().lower().startswith("y"):
            board[r3][c3] = board[r][c]
            board[r][c] = "."
            board[r2][c2] = "."
        else:
            print("Cancelled.")
