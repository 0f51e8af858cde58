print("=========== ANGRY QUEENS ===========")
print("Fit N queens on an N x N board with no queen attacking another.")
first_item = "Play"
choice = ""
while choice != "3":
    print()
    print("1) " + first_item)
    print("2) Instructions")
    print("3) Quit")
    choice = input("Your choice: ").strip()
    if choice == "2":
        print("Queens attack along rows, columns and diagonals.")
        print("Rows and columns start at 0. Pick a queen's square to remove her.")
    elif choice == "3":
        print("Bye!")
    elif choice != "1":
        print("That is not on the menu.")
    else:
        # set up a game
        n = 0
        while n < 4:
            try:
                n = int(input("How many queens? (4 or more) "))
            except ValueError:
                n = 0
            if n < 4:
                print("Invalid number.")
        board = [["-" for c in range(n)] for r in range(n)]
        placed = 0
        while placed < n:
            try:
                row, col = map(int, input("Enter row and column: ").split())
            except ValueError:
                row = col = -1
            if min(row, col) < 0 or max(row, col) >= n:
                print("Invalid position.")
                continue
            if board[row][col] == "Q":
                board[row][col] = "-"
                placed -= 1
            elif any(board[r][c] == "Q" and (r == row or c == col or r + c == row + col or r - c == row - col)
                     for r in range(n) for c in range(n)):
                print("It is not safe there.")
            else:
                board[row][col] = "Q"
                placed += 1
            print("\n".join("  ".join(line) for line in board))
        print("Congratulations! Every queen has a home.")
        first_item = "Play again"
