print("Angry Queens")
print("Place N queens so none is in line with another, straight or diagonally.")
while True:
    s = input("How many queens? ")
    while not s.isdigit() or int(s) <= 3:
        s = input("More than 3, please. How many queens? ")
    n = int(s)
    board = [["*"] * n for i in range(n)]
    placed = 0
    while placed < n:
        # normal people count from 1
        try:
            row = int(input(f"Row (1-{n}): ")) - 1
            col = int(input(f"Column (1-{n}): ")) - 1
        except ValueError:
            print("Invalid number.")
            continue
        if row not in range(n) or col not in range(n):
            print("Invalid position.")
            continue
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        else:
            free = True
            for r in range(n):
                for c in range(n):
                    if board[r][c] == "Q" and (r == row or c == col or abs(r - row) == abs(c - col)):
                        free = False
            if free:
                board[row][col] = "Q"
                placed += 1
            else:
                print("That square isn't safe.")
        print(" ", *range(1, n + 1))
        for number, line in enumerate(board, 1):
            print(number, *line)
    print("Congratulations, you win!")
    if input("Play again (y/n)? ").lower() != "y":
        break
