totals = []
for x in range(len(board[0])):
  strip = [line[x] for line in board]
  totals.append(strip.count("Q")
print(totals)
