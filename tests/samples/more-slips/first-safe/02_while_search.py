from loopboard.rules import queens

def first_safe(board, row):
    c = 0
    while c < len(board):
        if queens.is_safe(row, c):
            return c
    # dead end
    return -1
