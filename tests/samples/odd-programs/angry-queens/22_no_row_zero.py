print("The Angry Queens Game")
print("Place N queens. They may not share a row, a column or a diagonal.")
answer = "yes"
while answer.startswith("y"):
    s = input("Please enter the number of queens: ")
    while not s.isdigit() or int(s) <= 3:
        s = input("Please enter a number greater than 3: ")
    n = int(s)
    board = [["*" for c in range(n)] for r in range(n)]
    placed = 0
    while placed < n:
        try:
            row = int(input(f"Please enter the row (0-{n - 1}): "))
            col = int(input(f"Please enter the column (0-{n - 1}): "))
            good = row > 0 and row < n and col >= 0 and col < n
        except ValueError:
            good = False
        if not good:
            input("That position is invalid. Press Enter to try again.")
        else:
            if board[row][col] == "Q":
                board[row][col] = "*"
                placed -= 1
            else:
                # look at every queen
                safe = "Q" not in board[row]
                for r in range(n):
                    for c in range(n):
                        if board[r][c] == "Q" and abs(c - col) in (0, abs(r - row)):
                            safe = False
                if safe:
                    board[row][col] = "Q"
                    placed += 1
                else:
                    print("That position is not safe.")
            for line in board:
                print(" ".join(line))
    print("Congratulations on your victory.")
    answer = input("Would you like to play again? ").lower()
