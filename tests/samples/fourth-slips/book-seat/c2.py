numRows, numCols = len(hall), len(hall[0])
rowOK = 0 <= row < numRows
colOK = 0 <= col < numCols

if not (rowOK and colOK):
  reply = 'no such seat'
elif hall[row][col] == '-':
  reply = 'booked'
else:
  reply = 'taken'
