print("Angry Queens")
print("Place N queens out of each other's reach. Enter a queen's square to remove her.")
while True:
    n = 0
    while n < 4:
        s = input("Number of queens (at least 4): ")
        if s.isdigit():
            n = int(s)
    board = [["*"] * n for i in range(n)]
    placed = 0
    while placed < n:
        a = input("Row number: ")
        b = input("Column number (a is 0): ")
        if not a.isdigit() or not b.isdigit() or int(a) >= n or int(b) >= n:
            print("Invalid square.")
            continue
        row, col = int(a), int(b)
        safe = True
        for r in range(n):
            for c in range(n):
                if board[r][c] == "Q" and (r == row or c == col or abs(r - row) == abs(c - col)):
                    safe = False
        # the three outcomes
        if not safe:
            input("That square is not safe. Press Enter...")
        elif board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        else:
            board[row][col] = "Q"
            placed += 1
        print(" ", *[chr(97 + c) for c in range(n)])
        print(" ", *range(n))
        for r in range(n):
            print(r, *board[r])
    print("Congratulations, you've won!")
    if input("Play again? y/n: ").lower() != "y":
        break
