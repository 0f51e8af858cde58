numRows = len(board)
numCols = len(board[0])
totals = []
for j in range(0, numCols):
    sum = 0
    for i in range(0, numRows):
        if (board[i][j] == 'Q'):
            sum += 1
    totals[j] = sum
