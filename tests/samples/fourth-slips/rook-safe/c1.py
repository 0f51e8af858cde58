rooks = [(y, x) for y in range(len(board)) for x in range(len(board)) if board[y][x] == "Q"]
safe = True
for y, x in rooks:
  if y == row or x == col:
    safe = False
  else:
    safe = True
