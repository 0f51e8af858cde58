grid = {complex(r, c): board[r][c] for r in range(4) for c in range(4)}
start = complex(from_row, from_col)
over = complex(over_row, over_col)
valid = abs(over - start) == 1 and [grid.get(start), grid.get(over), grid.get(2 * over - start)] == [True, True, False]
