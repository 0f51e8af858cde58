moves = []
for from_row in range(4):
    for from_col in range(4):
        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            over_row = from_row + dr
            over_col = from_col + dc
            to_row = over_row + dr
            to_col = over_col + dc
            if to_row not in range(4) or to_col not in range(4):
                continue
            if board[over_row][over_col] and not board[to_row][to_col]:
                moves.append(from_row, from_col, over_row, over_col)
