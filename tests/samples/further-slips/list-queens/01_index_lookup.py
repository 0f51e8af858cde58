for line in board:
    for square in line:
        if square == "Q":
            print(board.index(line), line.index(square))
