queens = [[i, j] for i in range(len(board)) for j in range(len(board)) if board[i][j] == "Q"]
reason = ""
while queens and reason == "":
    q = queens.pop()
    if q[0] == row:
        reason = "same row"
    elif q[1] == col:
        reason = "same column"
    elif abs(q[0] - row) == abs(q[1] - col):
        reason = "same diagonal"
print(reason)
safe = True if reason == "" else False
