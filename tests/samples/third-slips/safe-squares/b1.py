from loopboard.rules import queens

def safe_squares(board):
    good = []
    for r in range(len(board)):
        for c in range(len(board)):
            if board[r][c] == "*" and queens.is_safe(board, r, c):
                good.append([r, c])
        return good
