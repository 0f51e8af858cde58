from loopboard.rules import stratagem

def fewest(board):
  outcomes = [stratagem.count_pieces(board)]
  for a, b in stratagem.legal_moves(board):
    spare = board.copy()
    stratagem.jump(spare, a, b)
    outcomes.append(fewest(spare))
  return max(outcomes)
