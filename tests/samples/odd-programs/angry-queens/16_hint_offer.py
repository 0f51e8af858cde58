print("Angry Queens")
print("------------")
print("Find a square for each of N queens so that they can't attack each other.")
wants = True
while wants:
    n = 0
    while n <= 3:
        print("Tell me how many queens. More than 3, please.")
        said = input(">> ").strip()
        if said.isdigit():
            n = int(said)
    board = [["*"] * n for i in range(n)]
    placed = 0
    while placed < n:
        print("Tell me a row and a column.")
        said = input(">> ").split()
        if len(said) != 2 or not (said[0].isdigit() and said[1].isdigit()) or int(said[0]) >= n or int(said[1]) >= n:
            print("Invalid. They go from 0 to " + str(n - 1) + ".")
            continue
        row = int(said[0])
        col = int(said[1])
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        elif all(board[i][j] != "Q" for i in range(n) for j in range(n)
                 if i == row or j == col or abs(i - row) == abs(j - col)):
            board[row][col] = "Q"
            placed += 1
        else:
            print("That one is not safe. Would you like a hint? (y/n)")
            if input(">> ").strip().lower() == "y":
                hint = "Nowhere is left. Remove a queen by naming her square."
                for r in range(n):
                    for c in range(n):
                        if all(board[i][j] != "Q" for i in range(n) for j in range(n)
                               if i == r or j == c or abs(i - r) == abs(j - c)):
                            hint = f"You could try {r} {c}."
                print(hint)
        for i in range(n):
            print("Row", i, "->", " ".join(board[i]))
    print("Congratulations, you have won. Would you like to play again? (y/n)")
    wants = input(">> ").strip().lower() == "y"
