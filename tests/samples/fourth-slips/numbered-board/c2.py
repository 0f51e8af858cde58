# blank board first then fill it in
board = [[0]*cols]*rows
nextNum = 1
for y in range(rows):
  for x in range(cols):
    board[y][x] = nextNum
    nextNum += 1
