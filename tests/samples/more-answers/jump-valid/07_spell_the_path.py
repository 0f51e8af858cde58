path = ""
for k in range(3):
    y = from_row + k * (over_row - from_row)
    x = from_col + k * (over_col - from_col)
    if y < 0 or x < 0 or y >= len(board) or x >= len(board):
        path += "#"
    elif board[y][x]:
        path += "o"
    else:
        path += "."
valid = path == "oo." and abs(over_row - from_row) + abs(over_col - from_col) == 1
