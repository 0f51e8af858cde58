import random
board=[[True]*4]*4
x=random.randint(0,3)
board[x][x]=False
