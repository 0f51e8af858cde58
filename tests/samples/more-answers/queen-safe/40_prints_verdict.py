clash = 0
for i in range(len(board)):
    for j in range(len(board)):
        if board[i][j] == "Q" and (i == row or j == col or abs(i - row) == abs(j - col)):
            clash = 1
if clash:
    print("False")
else:
    print("True")
