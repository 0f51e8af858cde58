cells = {}
for r in range(len(board)):
    for c in range(len(board)):
        cells[r, c] = board[r][c]
safe = True
for d in range(-len(board), len(board)):
    if "Q" in (cells.get((row, d)), cells.get((d, col)), cells.get((row + d, col + d)), cells.get((row + d, col - d))):
        safe = False
