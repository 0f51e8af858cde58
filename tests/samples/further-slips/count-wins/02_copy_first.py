from loopboard.rules import queens

def wins_from(board, row):
    if row == len(board):
        return 1
    wins = 0
    for col in range(len(board)):
        if queens.is_safe(board, row, col):
            # work on a copy so the next try starts clean
            board_for_this_try = board.copy()
            board_for_this_try[row][col] = "Q"
            wins += wins_from(board_for_this_try, row + 1)
    return wins

def count_wins(n):
    return wins_from(queens.new_board(n), 0)
