from loopboard.rules import queens

def first_safe(board, row):
    for c in range(len(board)):
        if queens.is_safe(board, row, c):
            return c
        else:
            return -1
