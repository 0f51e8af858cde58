n=len(board)
for i in range(n):
    if board[row][i] or board[i][col]=="Q":
        safe=False
