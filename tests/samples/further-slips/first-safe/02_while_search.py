from loopboard.rules import queens

def first_safe(board, row):
    col = 0
    while col < len(board) - 1:
        if queens.is_safe(board, row, col):
            return col
        col += 1
