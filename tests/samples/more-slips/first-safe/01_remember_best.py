from loopboard.rules import queens

def first_safe(board, row):
    answer = -1
    for col in range(len(board)):
        if queens.is_safe(board, row, col):
            answer = col
    return answer
