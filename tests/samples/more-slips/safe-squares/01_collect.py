from loopboard.rules import queens

def safe_squares(board):
    result = []
    for row in range(len(board)):
        for col in range(len(board)):
            if board[row][col] == "*" and is_safe(board, row, col):
                result.append([row, col])
    return result
