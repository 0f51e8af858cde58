here = board[row][col]
if here == "Q":
    # take her off
    board[row][col] = "*"
    placed - 1
else:
    if safe == "True":
        board[row][col] = "Q"
        placed += 1
    else:
        print("not safe!")
