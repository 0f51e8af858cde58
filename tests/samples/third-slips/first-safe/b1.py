from loopboard.rules import queens

def first_safe(board, row):
    best = -1
    for c in range(len(board)):
        if queens.is_safe(board, row, c):
            best = c
    return best
