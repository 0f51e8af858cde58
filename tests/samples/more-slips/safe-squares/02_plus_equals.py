from loopboard.rules import queens

def safe_squares(board):
    n = len(board)
    good = []
    for r in range(n):
        for c in range(n):
            if board[r][c] != "Q":
                if queens.is_safe(board, r, c) == True:
                    good += [r, c]
        return good
