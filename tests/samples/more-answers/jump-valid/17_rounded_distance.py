import math

distance = round(math.sqrt((from_row - over_row) ** 2 + (from_col - over_col) ** 2))
cell = {(r, c): board[r][c] for r in range(4) for c in range(4)}
valid = (distance == 1
         and cell.get((from_row, from_col)) == True
         and cell.get((over_row, over_col)) == True
         and cell.get((2 * over_row - from_row, 2 * over_col - from_col)) == False)
