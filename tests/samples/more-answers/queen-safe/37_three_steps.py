n = len(board)
safe = "Q" not in board[row] and all(line[col] != "Q" for line in board)
for step in [-3, -2, -1, 1, 2, 3]:
    if 0 <= row + step < n:
        if 0 <= col + step < n and board[row + step][col + step] == "Q":
            safe = False
        if 0 <= col - step < n and board[row + step][col - step] == "Q":
            safe = False
