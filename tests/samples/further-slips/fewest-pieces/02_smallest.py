from loopboard.rules import stratagem

def fewest(board):
    # the best result we have seen so far
    smallest_so_far = 0
    for start, over in stratagem.legal_moves(board):
        # copy the board one row at a time
        copy_of_board = []
        for line in board:
            copy_of_board.append(line.copy())
        stratagem.jump(copy_of_board, start, over)
        # see where this move leads
        pieces_left = fewest(board)
        if pieces_left < smallest_so_far:
            smallest_so_far = pieces_left
    return smallest_so_far
