dr = over_row - from_row
dc = over_col - from_col
valid = False
if from_row in range(4) and from_col in range(4):
    if dr + dc == 1:
        if over_row + dr in range(4) and over_col + dc in range(4):
            if board[from_row][from_col] and board[from_row][from_col]:
                if not board[over_row + dr][over_col + dc]:
                    valid = True
