jump = [over_row - from_row, over_col - from_col]
end = [over_row + jump[0], over_col + jump[1]]
valid = False
if jump in [[0, 1], [1, 0], [0, -1], [-1, 0]] and end[0] in range(4) and end[1] in range(4):
    cells = [board[from_row][from_col], board[over_row][over_col], board[end[0]][end[1]]]
    valid = cells == [True, True, False]
