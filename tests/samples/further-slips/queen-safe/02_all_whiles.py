n = len(board)
safe = True
k = 0
while k < n:
    if board[row][k] == "Q" or board[k][col] == "Q":
        safe = False
    k += 1
k = 1
while row - k >= 0 and col - k >= 0:
    if board[row - k][col - k] == "Q":
        safe = False
    k += 1
k = 1
while row - k >= 0 and col + k < n:
    if board[row - k][col + k] == "Q":
        safe = False
    k += 1
while row + k < n and col - k >= 0:
    if board[row + k][col - k] == "Q":
        safe = False
    k += 1
k = 1
while row + k < n and col + k < n:
    if board[row + k][col + k] == "Q":
        safe = False
