n = len(board)
big = [["*"] * (3 * n) for i in range(3 * n)]
for i in range(n):
    big[n + i][n:2 * n] = board[i]
seen = ""
for k in range(1, n):
    for a in (-k, 0, k):
        for b in (-k, 0, k):
            seen += big[n + row + a][n + col + b]
safe = seen.find("Q") == -1
