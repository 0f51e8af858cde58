from loopboard.rules import stratagem

def fewest(board):
    options = stratagem.legal_moves(board)
    if len(options) == 0:
        return stratagem.count_pieces(board)
    smallest = 0
    for move in options:
        board2 = [line.copy() for line in board]
        stratagem.jump(board2, move[0], move[1])
        left = fewest(board)
        smallest = min(smallest, left)
    return smallest
