line = []
if from_row == over_row and from_row in range(4):
    line, a, b = list(board[from_row]), from_col, over_col
elif from_col == over_col and from_col in range(4):
    line, a, b = [x[from_col] for x in board], from_row, over_row
valid = False
if line and b in (1, 2):
    if a == b - 1:
        valid = line[b - 1:b + 2] == [True, True, False]
    elif a == b + 1:
        valid = line[b - 1:b + 2] == [False, True, True]
