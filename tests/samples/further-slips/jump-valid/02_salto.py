df = over_row - from_row
dc = over_col - from_col
fila = over_row + df
columna = over_col + dc
valid = False
if 0 <= from_row <= 3 and 0 <= from_col <= 3:
    if 0 <= fila <= 3 and 0 <= columna <= 3:
        # son vecinas
        if abs(df) == 1 or abs(dc) == 1:
            if board[from_row][from_col] and board[over_row][over_col]:
                if board[fila][columna]:
                    valid = True
