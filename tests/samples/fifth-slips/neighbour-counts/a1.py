counts = []
for row in range(len(board)):
    line = []
    for col in range(len(board[0])):
        count = 0
        for r in range(row - 1, row + 2):
            for c in range(col - 1, col + 2):
                if 0 <= r < len(field) and 0 <= c < len(board[0]):
                    if r != row or c != col:
                        if board[r][c] == "M":
                            count += 1
        line.append(count)
    counts.append(line)
