n = len(board)
danger = [[0] * n for _ in board]
for a in range(n):
    for b in range(n):
        if board[a][b] != "*":
            for x in range(n):
                for y in range(n):
                    if x == a or y == b or x - y == a - b or x + y == a + b:
                        danger[x][y] += 1
safe = danger[row][col] == 0
