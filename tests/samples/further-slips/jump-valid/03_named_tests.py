# Work out where the piece would land
landing_row = 2 * over_row - from_row
landing_col = 2 * over_col - from_col

# Check that the cells are on the board
start_is_inside = 0 <= from_row < 4 and 0 <= from_col < 4
jumped_is_inside = 0 <= over_row < 4 and 0 <= over_col < 4
landing_is_inside = landing_row < 4 and landing_col < 4

# Check that they are next to each other
distance_between = abs(from_row - over_row) + abs(from_col - over_col)

valid = False
if start_is_inside and jumped_is_inside and landing_is_inside and distance_between == 1:
    # piece, piece, hole
    if board[from_row][from_col] and board[over_row][over_col] and not board[landing_row][landing_col]:
        valid = True
