for rw in board:
    for piece in rw:
        print(piece, end=" ")
    print  # next line
