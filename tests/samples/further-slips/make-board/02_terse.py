board=[]
for i in rows:
    board=board.append(["*"]*cols)
