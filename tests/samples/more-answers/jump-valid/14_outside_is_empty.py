pegs = {(i, j) for i in range(4) for j in range(4) if board[i][j]}
v, h = over_row - from_row, over_col - from_col
rules = [
    (from_row, from_col) in pegs,
    (over_row, over_col) in pegs,
    abs(v) + abs(h) == 1,
    (over_row + v, over_col + h) not in pegs,
]
valid = all(rules)
