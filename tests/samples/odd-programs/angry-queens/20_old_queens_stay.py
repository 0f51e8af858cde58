print("Welcome! In Angry Queens you place N queens so that no queen attacks another.")
board = []
while True:
    n = 0
    while n < 4:
        s = input("How many queens, 4 or more? ")
        if s.isdigit():
            n = int(s)
    # make the board big enough
    while len(board) < n:
        board.append([])
    for line in board:
        while len(line) < n:
            line.append("*")
    placed = 0

    while placed < n:
        spot = []
        for what in ("Row", "Column"):
            s = "?"
            while not s.isdigit() or int(s) >= n:
                if s != "?":
                    print("Invalid, try again.")
                s = input(f"{what} (0 to {n - 1}): ")
            spot.append(int(s))
        row, col = spot
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        else:
            bad = False
            for r in range(n):
                for c in range(n):
                    if board[r][c] == "Q" and (r == row or c == col or abs(r - row) == abs(c - col)):
                        bad = True
            if bad:
                print("Sorry, not safe.")
            else:
                board[row][col] = "Q"
                placed += 1
        for r in range(n):
            print(" ".join(board[r][:n]))
    print("Congratulations, you win!")
    if input("Play again? (y/n) ").lower() != "y":
        break
