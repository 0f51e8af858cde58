from loopboard.rules import stratagem

def fewest(board):
    best = 0
    for move in stratagem.legal_moves(board):
        trial = [line.copy() for line in board]
        stratagem.jump(trial, move[0], move[1])
        result = fewest(trial)
        if result < best:
            best = result
    return best
