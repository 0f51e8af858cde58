from loopboard.rules import queens

def first_safe(board, row):
    result = -1;
    for i in range(0, len(board)):
        if (queens.is_safe(board, row, i)):
            result = i;
    return result;
