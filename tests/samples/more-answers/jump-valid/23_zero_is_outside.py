endRow = over_row * 2 - from_row
endCol = over_col * 2 - from_col
onBoard = True
for each in (from_row, from_col, endRow, endCol):
    if not (each > 0 and each < 4):
        onBoard = False
nextTo = abs(over_row - from_row) + abs(over_col - from_col) == 1
valid = onBoard and nextTo and board[from_row][from_col] and board[over_row][over_col] and not board[endRow][endCol]
