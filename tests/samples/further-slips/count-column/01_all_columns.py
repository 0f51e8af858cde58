count = 0
for row in range(len(board)):
    for col in range(len(board[row])):
        if board[row][col] == "Q":
            count += 1
