safe = True
for rank, line in enumerate(board, 1):
    for file, piece in enumerate(line, 1):
        if piece == "Q":
            if rank == row or file == col or abs(rank - row) == abs(file - col):
                safe = False
