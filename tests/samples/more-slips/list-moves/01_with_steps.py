moves = []
steps = [[0, 1], [1, 0], [0, -1], [-1, 0]]
for r in range(4):
    for c in range(4):
        for s in steps:
            r2 = r + s[0]
            c2 = c + s[1]
            r3 = r2 + s[0]
            c3 = c2 + s[1]
            if r3 >= 0 and r3 <= 3 and c3 >= 0 and c3 <= 3:
                if board[r][c] and board[r2][c2] and not board[r3][c3]:
                    moves.append([r, c, r3, c3])
