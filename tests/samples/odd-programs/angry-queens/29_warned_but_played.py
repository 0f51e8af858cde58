print("\033[45m ANGRY QUEENS \033[0m")
print("Place N queens on the board so that no two can attack each other.")
again = "y"
while again == "y":
    s = input("How many queens? ")
    while not s.isdigit() or int(s) <= 3:
        s = input("Try a number over 3: ")
    n = int(s)
    board = [["*"] * n for i in range(n)]
    placed = 0
    while placed < n:
        try:
            row, col = map(int, input("Enter the row and column: ").split())
        except ValueError:
            print("Invalid, I need two numbers.")
            continue
        # check it is on the board
        if row < 0 or row >= n or col < 0 or col >= n:
            print("Invalid position, try again.")
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        else:
            safe = True
            for r in range(n):
                for c in range(n):
                    if board[r][c] == "Q" and (r == row or c == col or abs(r - row) == abs(c - col)):
                        safe = False
            if safe:
                board[row][col] = "Q"
                placed += 1
            else:
                print("That is not safe.")
        for line in board:
            for square in line:
                print("\033[45m" if square == "Q" else "\033[100m", square, "\033[0m", end="")
            print()
    print("Congratulations!!")
    again = input("Play again? (y/n) ").lower()
