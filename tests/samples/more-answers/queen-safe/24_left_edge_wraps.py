found = board[row].count("Q")
for r in range(len(board)):
    away = abs(row - r)
    if board[r][col] == "Q":
        found += 1
    if col + away < len(board) and board[r][col + away] == "Q":
        found += 1
    if board[r][col - away] == "Q":
        found += 1
safe = found < 1
