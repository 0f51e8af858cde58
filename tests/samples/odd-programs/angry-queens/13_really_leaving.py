print("Hello and welcome to Angry Queens :)")
print("The queens hate each other. Keep them out of each other's rows, columns and diagonals.")
leaving = False
while not leaving:
    n = 0
    while n < 4:
        word = input("How many queens would you like? ").strip()
        if word.isdigit():
            n = int(word)
        if n < 4:
            print("Oops, it has to be 4 or more :(")
    board = [["_"] * n for x in range(n)]
    placed = 0
    while placed < n:
        word = input("What row? ").strip()
        if not word.isdigit() or int(word) >= n:
            print("Oops, that row isn't on the board :(")
            continue
        row = int(word)
        word = input("And what column in row " + word + "? ").strip()
        if not word.isdigit() or int(word) >= n:
            print("Oops, that column isn't on the board. From the top!")
            continue
        col = int(word)

        # flip the square, then flip it back if that caused a fight
        if board[row][col] == "Q":
            board[row][col] = "_"
        else:
            board[row][col] = "Q"
            for r in range(n):
                for c in range(n):
                    if (r, c) != (row, col) and board[r][c] == "Q":
                        if r == row or c == col or abs(r - row) == abs(c - col):
                            board[row][col] = "_"
            if board[row][col] == "_":
                print("Oops, it's not safe there :(")
        placed = str(board).count("Q")
        for line in board:
            print("|" + "|".join(line) + "|")
    print("YAY you won :D")
    if input("Play again? (y/n) ").strip().lower() != "y":
        leaving = input("Aww. Do you really want to quit? (y/n) ").strip().lower() == "y"
print("Bye :(")
