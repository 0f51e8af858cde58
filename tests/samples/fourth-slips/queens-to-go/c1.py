toGo = n-placed
if toGo==0:
  print('You won!')
if toGo==1:
  print('Last one!')
else:
  print(toGo)
