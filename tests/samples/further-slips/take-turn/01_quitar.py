if board[row][col] == "Q":
    # quitar la reina
    board[row][col] = "*"
elif safe:
    # poner la reina
    board[row][col] = "Q"
    placed += 1
else:
    print("No se puede")
