n = len(board)
attackers = []
for y, line in enumerate(board):
  for x, piece in enumerate(line):
    sameRow = y == row
    sameCol = x == col
    sameDiag = abs(y-row) == abs(x-col)
    if piece == "Q" and sameRow or sameCol or sameDiag:
      attackers.append((y, x))
safe = len(attackers) == 0
