import random
T = [['O']*4, ['O']*4, ['O']*4, ['O']*4]
T[random.randint(0,3)][random.randint(0,3)] = '_'
print('Rows and columns go 1 to 4')
while True:
  print('  1 2 3 4')
  for i in range(4): print(i+1, *T[i])
  y = int(input('row of piece (1-4) '))-1
  x = int(input('col of piece (1-4) '))-1
  v = int(input('row to jump over (1-4) '))-1
  u = int(input('col to jump over (1-4) '))-1
  Y = 2*v-y
  X = 2*u-x
  if 0<=y<4 and 0<=x<4 and 0<=v<4 and 0<=u<4 and 0<=Y<4 and 0<=X<4:
    if abs(y-v)<=1 and abs(x-u)<=1:
      if T[y][x]=='O' and T[v][u]=='O' and T[Y][X]=='_':
        T[y][x]='_'
        T[v][u]='_'
        T[Y][X]='O'
