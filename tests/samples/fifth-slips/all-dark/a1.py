def is_won(board):
    for lights in board:
        for light in lights:
            if light:
                return False
        return True
