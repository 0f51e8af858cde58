moves = []
for r in range(4):
    for c in range(4):
        for dr, dc in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
            if 0 <= r + 2*dr <= 3 and 0 <= c + 2*dc <= 3:
                if board[r][c] and board[r+dr][c+dc] and not board[r+2*dr][c+2*dc]:
                    moves.append(r, c, r+dr, c+dc)
