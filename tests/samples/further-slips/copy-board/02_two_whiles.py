backup = []
i = 0
while i < len(board):
    backup.append(board[i].copy)
    i += 1
i = 0
while i < len(backup):
    backup[0][i] = "Q"
    i += 1
