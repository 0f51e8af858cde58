threats = []
for r, line in enumerate(board):
    for c, piece in enumerate(line):
        if piece == "Q":
            if r == row or c == col or r + c == row + col or abs(r - c) == abs(row - col):
                threats.append((r, c))
safe = threats == []
