board = []
fila = []
for i in range(rows):
    for j in range(cols):
        fila.append("*")
    board.append(fila)
