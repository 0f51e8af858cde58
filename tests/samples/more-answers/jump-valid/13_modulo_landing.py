inside = [0, 1, 2, 3]
valid = False
if from_row in inside and from_col in inside and over_row in inside and over_col in inside:
    newRow = (2 * over_row - from_row) % 4
    newCol = (2 * over_col - from_col) % 4
    if abs(from_row - over_row) + abs(from_col - over_col) == 1:
        valid = board[from_row][from_col] and board[over_row][over_col] and not board[newRow][newCol]
