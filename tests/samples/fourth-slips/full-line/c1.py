N = len(board)
won = False

# ---- rows ----
for i in range(N):
    xs = 0
    for j in range(N):
        if board[i][j] == "X": xs += 1
    if xs == N: won = True

# ---- columns ----
for i in range(N):
    xs = 0
    for j in range(N):
        if board[i][j] == "X": xs += 1
    if xs == N: won = True
