while True:
  colNum = int(input("column: "))
  if 0 <= colNum < len(board[0]): break
  print("not a column!")
dropped = False
for h in range(len(board)-1, 0, -1):
  if board[h][colNum] == '.' and not dropped:
    board[h][colNum] = 'O'
    dropped = True
