pieces = []
holes = []
for r in range(4):
    for c in range(4):
        (pieces if board[r][c] else holes).append((r, c))
dr = over_row - from_row
dc = over_col - from_col
valid = ((from_row, from_col) in pieces and (over_row, over_col) in pieces
         and (over_row + dr, over_col + dc) in holes and dr * dr + dc * dc == 1)
