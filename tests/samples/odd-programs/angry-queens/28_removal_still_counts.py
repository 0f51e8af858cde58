print("Angry Queens: N queens, an N x N board, and no queen may attack another.")
over = False
while not over:
    s = input("Number of queens: ")
    if not s.isdigit() or int(s) < 4:
        print("Invalid: 4 is the minimum.")
        continue
    n = int(s)
    board = [["*"] * n for i in range(n)]
    placed = 0
    while placed < n:
        option = input("[P]lace or remove a queen, or read the [R]ules? ").upper()
        if option == "R":
            print("Queens attack along rows, columns and diagonals.")
        if option != "P":
            continue
        row = col = n
        while not (0 <= row < n and 0 <= col < n):
            try:
                row, col = map(int, input("Row and column: ").split())
            except ValueError:
                row = n
            if not (0 <= row < n and 0 <= col < n):
                print("Invalid: not on the board.")
        if board[row][col] == "Q":
            board[row][col] = "*"
            print("Queen removed.")
        else:
            threat = False
            for r in range(n):
                for c in range(n):
                    if board[r][c] == "Q" and (r == row or c == col or abs(r - row) == abs(c - col)):
                        threat = True
            if threat:
                print("Not safe.")
            else:
                board[row][col] = "Q"
                placed += 1
        for line in board:
            print(" ".join(line))
    print("Congratulations, you won.")
    over = input("Play again? [Y]es or [N]o ").upper() != "Y"
