size = len(board)
rooks = 0
i = 0
while i < size - 1:
    if board[row][i] == "Q" or board[i][col] == "Q":
        rooks += 1
    i += 1
if rooks > 0:
    safe = False
else
    safe = True
