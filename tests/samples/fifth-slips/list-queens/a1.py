y = 0
x = 0
while y < len(board):
    while x < len(board[y]):
        if board[y][x] == "Q":
            print(y, x)
        x = x + 1
    y = y + 1
