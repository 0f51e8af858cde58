import random

FULL = "\033[41m    \033[0m"
HOLE = "\033[47m    \033[0m"

hole = random.choice([(r, c) for r in range(4) for c in range(4)])
board = [[(r, c) != hole for c in range(4)] for r in range(4)]

print("Stratagem in colour! Ctrl-C ends the game.")
try:
    while True:
        print("   0    1    2    3")
        for r in range(4):
            key = ["     " + FULL + " piece", "     " + HOLE + " empty", "", ""][r]
            print(r, " ".join(FULL if x else HOLE for x in board[r]) + key)
            print()
        first = input("From row,col: ")
        second = input("Over row,col: ")
        try:
            r1, c1 = map(int, first.split(","))
            r2, c2 = map(int, second.split(","))
        except ValueError:
            print("Invalid input, write it like 2,0")
            continue
        r3, c3 = r2 * 2 - r1, c2 * 2 - c1
        if any(v < 0 or v > 3 for v in (r1, c1, r2, c2, r3, c3)):
            print("Invalid move, stay on the board")
        elif (r2 - r1, c2 - c1) not in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            print("Invalid move, jump the cell above, below, left or right")
        elif not board[r1][c1] or not board[r2][c2] or board[r3][c3]:
            print("Invalid move, it has to go piece, piece, empty")
        else:
            board[r1][c1] = False
            board[r2][c2] = False
            board[r3][c3] = True
except KeyboardInterrupt:
    print("\nBye")
