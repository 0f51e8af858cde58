here = board[row][col]
if here == "Q":
    board[row][col] == "*"
    placed -= 1
    print("Queen removed")
elif safe == "True":
    board[row][col] = "Q"
    placed += 1
    print("Queen placed")
else:
    print("Not safe")
