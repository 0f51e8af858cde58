span = range(len(board))
queens = {(r, c) for r in span for c in span if board[r][c] == "Q"}
sight = set()
for k in span:
    sight.update([(row, k), (k, col), (k, col + k - row), (k, col - k + row)])
safe = queens.isdisjoint(sight)
