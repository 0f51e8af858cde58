tr = 2 * over_row - from_row
tc = 2 * over_col - from_col
nums = [from_row, from_col, over_row, over_col, tr, tc]
valid = False
if min(nums) < 0 or max(nums) > 3:
    print("off the board")
elif abs(from_row - over_row) + abs(from_col - over_col) != 1:
    print("not next to each other")
elif board[from_row][from_col] == False:
    print("no piece")
elif board[over_row][over_col] == False:
    print("nothing to jump")
elif board[tr][tc] == False:
    print("taken")
else:
    valid = True
