here = board[row][col]
if here == "*":
    if safe == "True":
        board[row][col] = "Q"
        placed += 1
else:
    board[row][col] = "*"
    placed -= 1
