if board[row][col] == "Q":
    board[row][col] = "*"
elif safe:
    board[row][col] = "Q"
    placed += 1
else:
    print("That square is under attack!")
