print("ANGRY QUEENS")
print("Try to place N queens so that they cannot attack each other.")
input("Ready? Hit Enter. ")
again = "y"
while again == "y":
    s = "0"
    while not s.isdigit() or int(s) < 4:
        s = input("How many queens (4 and up)? ")
    n = int(s)
    board = [["*"] * n for i in range(n)]
    placed = 0
    while placed < n:
        s = input("Row and column? ").split()
        while len(s) != 2 or not all(x.isdigit() and int(x) < n for x in s):
            s = input("Not on the board. Row and column? ").split()
        row, col = int(s[0]), int(s[1])
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        else:
            view = ""
            for k in range(n):
                view += board[row][k] + board[k][col]
            r, c = row, col         # up left
            while r >= 0 and c >= 0:
                view += board[r][c]
                r, c = r - 1, c - 1
            r, c = row, col         # up right
            while r >= 0 and c < n:
                view += board[r][c]
                r, c = r - 1, c + 1
            r, c = row, col         # down left
            while r < n and c >= 0:
                view += board[r][c]
                r, c = r + 1, c - 1
            r, c = row, col         # down right
            while r < n and r < n:
                view += board[r][c]
                r, c = r + 1, c + 1
            if "Q" in view:
                print("Not safe.")
            else:
                board[row][col] = "Q"
                placed += 1
        for line in board:
            print(*line)
    print("Congratulations!")
    again = input("Play again, y or n? ").lower()
