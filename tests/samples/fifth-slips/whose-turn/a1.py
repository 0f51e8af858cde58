def whose_turn(board):
    xs = 0
    os = 0
    for line in board:
        for mark in line:
            if mark == "X":
                xs += 1
            else:
                os += 1
    if xs == os:
        return X
    return O
