if board[row][col] == "Q":
    board[row][col] = "*"
    placed = placed - 1
if safe == True:
    board[row][col] = "Q"
    placed = placed + 1
else:
    print("That square is attacked")
