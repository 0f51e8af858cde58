safe = "Q" not in board[row]
for r in range(len(board)):
    gap = abs(r - row)
    for c in (col - gap, col, col + gap):
        if c in range(len(board)) and board[r][c] == "Q":
            safe = False
