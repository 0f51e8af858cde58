board = list()
temp = list()
for i in range(rows):
    temp.clear()
    for j in range(cols):
        temp.append("*")
    board.append(temp)
