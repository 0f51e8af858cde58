board = []
temp = []
for i in range(rows):
    for j in range(cols):
        temp.append("*")
    board.append(temp)
