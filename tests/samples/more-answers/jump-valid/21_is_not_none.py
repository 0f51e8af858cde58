spots = dict()
for i, line in enumerate(board):
    for j, piece in enumerate(line):
        spots[i, j] = piece
valid = False
if spots.get((from_row, from_col)) and spots.get((over_row, over_col)):
    if abs(from_row - over_row) + abs(from_col - over_col) == 1:
        valid = spots.get((2 * over_row - from_row, 2 * over_col - from_col)) is not None
