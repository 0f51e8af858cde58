if board[row][col] == "Q":
    board[row][col] = "*"
elif safe == True:
    board[row][col] = "Q"
    placed = placed + 1
else:
    print("Not safe!")
