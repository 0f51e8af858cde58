moves = []
ways = [[0, 1], [1, 0], [0, -1], [-1, 0]]
for r in range(4):
    for c in range(4):
        for w in ways:
            r2 = r + w[0]
            c2 = c + w[1]
            r3 = r2 + w[0]
            c3 = c2 + w[1]
            if 0 <= r3 < 4 and 0 <= c3 < 4:
                if board[r][c] and board[r2][c2] and not board[r3][c3]:
                    moves.append([r, c, r3, c3])
