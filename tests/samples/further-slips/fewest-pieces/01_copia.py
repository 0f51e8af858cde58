from loopboard.rules import stratagem

def fewest(board):
    mejor = stratagem.count_pieces(board)
    for start, over in stratagem.legal_moves(board):
        copia = []
        for line in board:
            copia.append(line.copy())
        copia = stratagem.jump(copia, start, over)
        quedan = fewest(copia)
        if quedan < mejor:
            mejor = quedan
    return mejor
