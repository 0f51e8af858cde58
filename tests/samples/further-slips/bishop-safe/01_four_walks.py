n = len(board)
# Set safe, then walk each diagonal direction.
safe = True

# up left
r = row - 1
c = col - 1
while r >= 0 and c >= 0:
    if board[r][c] == "Q":
        safe = False
    r -= 1
    c -= 1

# up right
r = row - 1
c = col + 1
while r >= 0 and c < n:
    if board[r][c] == "Q":
        safe = False
    r -= 1
    c += 1

# down left
r = row + 1
c = col - 1
while r < n and c >= 0:
    if board[r][c] == "Q":
        safe = False
    r += 1
    c += 1

# down right
r = row + 1
c = col + 1
while r < n and c < n:
    if board[r][c] == "Q":
        safe = False
    r += 1
    c += 1
