print("This is the Angry Queens game.")
print("You must place all the queens so that they cannot attack one another")
print("across, down or diagonally.")

again = "y"
while again[:1] == "y":
    sure = "n"
    while sure[:1] != "y":
        typed = input("Enter the number of queens (at least 4): ").strip()
        if typed.isdigit() and int(typed) >= 4:
            n = int(typed)
            sure = input(f"That makes a {n} x {n} board. Is that OK? (y/n) ").lower()
        else:
            print("Error: it has to be a number, 4 or more.")
    board = [["*" for j in range(n)] for i in range(n)]
    placed = 0

    while placed < n:
        try:
            row = int(input("Which row? "))
            col = int(input("Which column? "))
        except ValueError:
            print("Error: numbers only.")
            continue
        if not (0 <= row < n and 0 <= col < n):
            print("Error: both must be from 0 to", n - 1)
            continue

        if board[row][col] == "Q":
            # I kept deleting queens by accident, so it checks first
            sure = input("There is a queen there. Remove her? (y/n) ").lower()
            if sure[:1] == "y":
                board[row][col] = "*"
                placed -= 1
        else:
            safe = True
            for i in range(n):
                if "Q" in board[i]:
                    j = board[i].index("Q")
                    if i == row or j == col or (i - row) ** 2 == (j - col) ** 2:
                        safe = False
            if safe:
                board[row][col] = "Q"
                placed += 1
            else:
                print("Unsafe square! No queen was placed.")
        for i in range(n):
            print("|", " ".join(board[i]), "|")

    print("Congratulations, you solved it.")
    again = input("Play again? (y/n) ").lower()
