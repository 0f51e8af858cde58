try:
    endR, endC = 2 * over_row - from_row, 2 * over_col - from_col
    assert min(from_row, from_col, endR, endC) >= 0
    assert sorted([abs(from_row - over_row), abs(from_col - over_col)]) == [0, 1]
    assert board[from_row][from_col]
    assert board[over_row][over_col]
    assert not board[endR][endC]
    valid = True
except (AssertionError, IndexError):
    valid = False
