n = len(board)
found = False
step = 1
while row - step >= 0 and col + step < n:
    if board[row - step][col + step] == "Q":
        found = True
    else:
        step += 1
