r = 0
c = 0
while r < len(board):
    while c < len(board[r]):
        if board[r][c] == "Q":
            print(r, c)
        c += 1
    r += 1
