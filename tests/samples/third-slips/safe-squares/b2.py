from loopboard.rules import queens

def safe_squares(board):
    answer = []
    size = len(board)
    for i in range(size):
        for j in range(size):
            if board[i][j] != "Q":
                if is_safe(board, i, j):
                    answer += [i, j]
    return answer
