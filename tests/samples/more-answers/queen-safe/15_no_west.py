compass = {"N": (-1, 0), "NE": (-1, 1), "E": (0, 1), "SE": (1, 1),
           "S": (1, 0), "SW": (1, -1), "W": (0, 1), "NW": (-1, -1)}
safe = True
for name in compass:
    for steps in range(1, len(board)):
        r = row + compass[name][0] * steps
        c = col + compass[name][1] * steps
        if min(r, c) >= 0 and max(r, c) < len(board) and board[r][c] == "Q":
            safe = False
