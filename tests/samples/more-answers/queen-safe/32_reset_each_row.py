for y in range(len(board)):
    problems = 0
    for x in range(len(board)):
        if board[y][x] == "Q" and (y == row or x == col or abs(y - row) == abs(x - col)):
            problems += 1
safe = problems == 0
