SIZE = len(board)
r3 = from_row + 2 * (over_row - from_row)
c3 = from_col + 2 * (over_col - from_col)
numbers = [from_row, from_col, over_row, over_col, r3, c3]
if min(numbers) < 0 or max(numbers) > SIZE:
    valid = False
elif abs(r3 - from_row) + abs(c3 - from_col) != 2:
    valid = False
else:
    valid = board[from_row][from_col] and board[over_row][over_col] and not board[r3][c3]
