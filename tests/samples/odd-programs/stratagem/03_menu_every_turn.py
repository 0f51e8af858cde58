import random

gap = random.randint(0, 15)
board = [["_" if 4 * r + c == gap else "X" for c in range(4)] for r in range(4)]


def legal_moves():
    found = []
    for r in range(4):
        for c in range(4):
            for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                if 0 <= r + 2 * dr < 4 and 0 <= c + 2 * dc < 4:
                    if [board[r + k * dr][c + k * dc] for k in range(3)] == ["X", "X", "_"]:
                        found.append((r, c, r + dr, c + dc))
    return found


print("Welcome to Stratagem")
while True:
    print()
    for line in board:
        print(" ".join(line))
    print()
    print("1. Make a move")
    print("2. List the possible moves")
    print("3. Rules")
    option = input("Choose an option: ").strip()
    if option == "1":
        start = input("From (row column): ")
        over = input("Over (row column): ")
        try:
            r, c = map(int, start.split())
            r2, c2 = map(int, over.split())
        except ValueError:
            print("Invalid: each position is two numbers.")
            continue
        if (r, c, r2, c2) in legal_moves():
            board[r][c] = board[r2][c2] = "_"
            board[2 * r2 - r][2 * c2 - c] = "X"
        else:
            print("Invalid move. Option 2 shows what you can do.")
    elif option == "2":
        for m in legal_moves():
            print("from %d %d over %d %d" % m)
    elif option == "3":
        print("Jump a piece over its neighbour, across or down, into an empty cell.")
    else:
        print("Please choose 1, 2 or 3.")
