lonely = 0
for row in range(len(board)):
    for col in range(len(board[row])):
        if board[row][col]:
            alone = True
            for step in [[-1, 0], [1, 0], [0, -1], [0, 1]]:
                nr = row + step[0]
                nc = col + step[1]
                if nr > 0 and nr < 4 and nc > 0 and nc < 4:
                    if board[nr][nc]:
                        alone = False
                if alone:
                    lonely += 1
