print("Welcome to Angry Queens!")
print("No queen may share a row, column or diagonal with another. Place them all to win.")
again = True
while again:
    while True:
        s = input("Number of queens (over 3): ")
        if not s.isdigit() or int(s) <= 3:
            print("That's not valid.")
        elif input(s + " queens, are you sure? (y/n) ").lower() == "y":
            break
    n = int(s)
    last = n - 1
    board = [["*"] * n for i in range(n)]
    placed = 0
    while placed < n:
        a = input("Row: ")
        b = input("Col: ")
        if not (a.isdigit() and b.isdigit() and int(a) <= last and int(b) <= last):
            print("That's not valid. Use 0 to", last)
            continue
        row, col = int(a), int(b)
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
            print("Removed a queen.")
        elif sum(board[r][c] == "Q" and (r == row or c == col or abs(r - row) == abs(c - col))
                 for r in range(n) for c in range(n)):
            print("That's not safe.")
        else:
            board[row][col] = "Q"
            placed += 1
            print("Placed a queen.")
        # show columns 0 to last
        for line in board:
            print(" ".join(line[0:last]))
    print("Congratulations, you won!")
    again = input("Play again? (y/n) ").lower() == "y"
