import random

board = {}
for row in range(4):
    for col in range(4):
        board[row, col] = "O"
board[random.choice(list(board))] = "-"

print("Stratagem (q to quit)")
while True:
    print("      col 0 col 1 col 2 col 3")
    for y in range(4):
        print("row", y, "".join(board[x, y].center(6) for x in range(4)))
    first = input("From row and column: ")
    if first == "q":
        break
    second = input("Over row and column: ")
    try:
        r, c = map(int, first.split())
        r2, c2 = map(int, second.split())
    except ValueError:
        print("Invalid input.")
        continue
    land = (2 * r2 - r, 2 * c2 - c)
    if abs(r - r2) + abs(c - c2) != 1:
        print("Invalid: the cells must touch, side by side or one above the other.")
    elif board.get((r, c)) != "O" or board.get((r2, c2)) != "O":
        print("Invalid: both cells must hold pieces.")
    elif board.get(land) != "-":
        print("Invalid: no empty cell to land on.")
    else:
        board[r, c] = board[r2, c2] = "-"
        board[land] = "O"
