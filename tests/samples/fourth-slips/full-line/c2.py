target = ["X", "X", "X"]
allLines = []
for line in board:
  allLines.append(line)
for c in range(len(board)):
  allLines.append([line[c] for line in board])
won = target in allLines
