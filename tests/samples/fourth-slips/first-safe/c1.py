from loopboard.rules import queens

def first_safe(board, row):
    options = [c for c in range(len(board)) if queens.is_safe(board, row, c)]
    if options == None:
        return -1
    return options[0]
