from loopboard.rules import stratagem

def fewest(board):
    low = stratagem.count_pieces(board)
    for start, over in stratagem.legal_moves(board):
        b2 = []
        for line in board:
            b2.append(line.copy())
        b2 = stratagem.jump(b2, start, over)
        low = min(low, fewest(b2))
    return low
