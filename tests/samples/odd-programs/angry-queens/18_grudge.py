print("Angry Queens. Place N queens so that none of them can attack another.")
again = "y"
while again == "y":
    t = input("Number of queens: ")
    while not t.isdigit() or int(t) < 4:
        t = input("Must be 4 or more. Number of queens: ")
    n = int(t)
    board = [["*"] * n for i in range(n)]
    placed = 0
    safe = True
    while placed < n:
        t = input("Row: ")
        while not t.isdigit() or int(t) >= n:
            t = input("Out of range, row again: ")
        row = int(t)
        t = input("Column: ")
        while not t.isdigit() or int(t) >= n:
            t = input("Out of range, column again: ")
        col = int(t)
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        else:
            # check all the other queens
            for r in range(n):
                for c in range(n):
                    if board[r][c] == "Q":
                        if r == row or c == col or abs(r - row) == abs(c - col):
                            safe = False
            if safe:
                board[row][col] = "Q"
                placed += 1
            else:
                print("Not safe there.")
        for r in range(n):
            print(r, "|", *board[r], "|", r)
    print("You won! Congratulations.")
    again = input("Play again? y/n ").lower()
