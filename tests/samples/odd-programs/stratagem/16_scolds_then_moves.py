import random

board = [["##"] * 4 for r in range(4)]
board[random.randint(0, 3)][random.randint(0, 3)] = ".."

print("STRATAGEM")
while True:
    # every row is printed twice so the cells look square
    print("   0     1     2     3")
    for r in range(4):
        print(r, "  ".join(x * 2 for x in board[r]))
        print(" ", "  ".join(x * 2 for x in board[r]))
        print()
    try:
        r, c, r2, c2 = map(int, input("Start row, start column, over row, over column (with spaces): ").split())
    except ValueError:
        print("Error: type four numbers.")
        continue
    r3, c3 = 2 * r2 - r, 2 * c2 - c
    if [x for x in (r, c, r2, c2, r3, c3) if x < 0 or x > 3]:
        print("Error: off the board.")
        continue
    if abs(r - r2) + abs(c - c2) != 1:
        print("Error: not a straight jump over a neighbour.")
        continue
    if board[r][c] == "..":
        print("Error: the start is empty.")
        continue
    if board[r2][c2] == "..":
        print("Error: nothing to jump.")
        continue
    if board[r3][c3] == "##":
        print("Error: the destination is occupied.")
    board[r][c] = ".."
    board[r2][c2] = ".."
    board[r3][c3] = "##"
