from loopboard.rules import stratagem

def fewest(board):
    best = stratagem.count_pieces(board)
    for start, over in stratagem.legal_moves(board):
        copy = []
        for line in board:
            copy.append(line.copy())
        copy = stratagem.jump(copy, start, over)
        result = fewest(copy)
        if result < best:
            best = result
    return best
