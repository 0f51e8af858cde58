from loopboard.rules import queens

def first_safe(board, row):
    k = 1
    while k < len(board):
        if queens.is_safe(board, row, k) == True:
            return k
        k = k + 1
    return "-1"
