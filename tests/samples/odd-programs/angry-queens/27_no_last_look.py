print("Angry Queens!")
print("Your job is to place N queens where they can't attack each other.")
replay = "y"
while replay == "y":
    n = 0
    while n <= 3:
        s = input("How many queens? Must be more than 3: ")
        n = int(s) if s.isdigit() else 0
    board = [["*"] * n for i in range(n)]
    placed = 0
    while placed < n:
        # show the board so they can choose
        for r in range(n):
            side = ""
            if r == 0:
                side = "    Q: queen"
            if r == 1:
                side = "    *: empty"
            print(" ".join(board[r]) + side)
        s = input("Pick a row and column: ").split()
        if len(s) != 2 or not (s[0].isdigit() and s[1].isdigit()) or max(map(int, s)) >= n:
            print("Invalid pick.")
            continue
        row, col = map(int, s)
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        elif any(board[r][c] == "Q" and (r == row or c == col or abs(r - row) == abs(c - col))
                 for r in range(n) for c in range(n)):
            print("That pick is not safe.")
        else:
            board[row][col] = "Q"
            placed += 1
    print("Congratulations, that was the last one!")
    replay = input("Play again? (y/n) ").lower()
