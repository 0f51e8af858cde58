import random

LABELS = ("start row", "start column", "jumped row", "jumped column")
board = [[1] * 4 for i in range(4)]
board[random.randrange(4)][random.randrange(4)] = 0

print("STRATAGEM (Ctrl-C to stop)")
while True:
    print("    0  1  2  3")
    for r in range(4):
        print(r, "", *["**" if x else "--" for x in board[r]], "", r)
    print("    0  1  2  3")

    move = {}
    for label in LABELS:
        while label not in move:
            text = input("Enter the " + label + ": ").strip()
            if text in ("0", "1", "2", "3"):
                move[label] = int(text)
            else:
                print("Error: the", label, "must be 0, 1, 2 or 3.")
    r1, c1, r2, c2 = move.values()
    r3 = r2 + (r2 - r1)
    c3 = c2 + (c2 - c1)

    if r1 != r2 and c1 != c2:
        print("Error: no diagonal moves.")
    elif abs(r1 - r2) + abs(c1 - c2) != 1:
        print("Error: the two cells must be neighbours.")
    elif not (0 <= r3 <= 3 and 0 <= c3 <= 3):
        print("Error: you would land off the board.")
    elif board[r1][c1] == 0:
        print("Error: no piece to move.")
    elif board[r2][c2] == 0:
        print("Error: no piece to jump.")
    elif board[r3][c3] == 1:
        print("Error: the landing cell is full.")
    else:
        board[r1][c1] = board[r2][c2] = 0
        board[r3][c3] = 1
