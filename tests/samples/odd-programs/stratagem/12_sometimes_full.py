import random

empty_row = random.randint(0, 4)
empty_col = random.randint(0, 4)
board = []
for r in range(4):
    board.append(["-" if r == empty_row and c == empty_col else "P" for c in range(4)])

print("Stratagem")
while True:
    for r, note in enumerate(["P = piece", "- = empty", "", "Ctrl-C quits"]):
        print(r, ":", " ".join(board[r]), "     ", note)
    try:
        r, c, r2, c2 = map(int, input("Move (from row, from col, over row, over col): ").replace(",", " ").split())
    except ValueError:
        print("Invalid: four numbers please")
        continue
    r3 = 2 * r2 - r
    c3 = 2 * c2 - c
    if min(r, c, r2, c2, r3, c3) < 0 or max(r, c, r2, c2, r3, c3) > 3:
        print("Invalid: off the board")
    elif abs(r - r2) + abs(c - c2) != 1:
        print("Invalid: must jump a neighbour in a straight line")
    elif board[r][c] != "P" or board[r2][c2] != "P":
        print("Invalid: empty cell")
    elif board[r3][c3] == "P":
        print("Invalid: destination taken")
    else:
        board[r][c] = "-"
        board[r2][c2] = "-"
        board[r3][c3] = "P"
