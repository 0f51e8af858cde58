# find him
for y in range(len(store)):
  if 'P' in store[y]:
    manY = y
    manX = store[y].index('P')

# which way
dy = 0
dx = 0
if move == 'up': dy = -1
if move == 'down': dy = 1
if move == 'left': dx = -1
if move == 'right': dx = 1

newY = manY + dy
newX = manX + dx
if newY in range(len(store)) and newX in range(len(store[0])):
  if store[newY][newX] == 'C':
    if newY+dy in range(len(store)) and newX+dx in range(len(store[0])):
      if store[newY+dy][newX+dx] != '#':
        store[newY+dy][newX+dx] = 'C'
        store[newY][newX] = '.'
  if store[newY][newX] == '.':
    store[newY][newX] = 'P'
    store[manY][manX] = '.'
