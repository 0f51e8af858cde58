def clear(board):
    for line in board:
        width = len(line)
        line = ["."] * width
