from loopboard.rules import queens

def wins_from(board, row):
    if row == len(board):
        return 1
    wins = 0
    for col in range(len(board)):
        if queens.is_safe(board, row, col):
            board[row][col] = "Q"
            wins += wins_from(board, row + 1)
    board[row][col] = "*"  # undo
    return wins

def count_wins(n):
    return wins_from(queens.new_board(n), 0)
