board = []
i = 0
while i < rows:
    board.append([])
    j = 0
    while j <= cols:
        board[i].append("*")
        j = j + 1
    i = i + 1
