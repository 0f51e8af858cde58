safe = True
for move in [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]]:
    here = [row, col]
    while min(here) >= 0 and max(here) < len(board):
        if board[here[0]][here[1]] == "Q":
            safe = False
        else:
            here = [here[0] + move[0], here[1] + move[1]]
