n = len(board)
safe = True
for i in range(1, n + 1):
    for j in range(1, n + 1):
        if board[-i][-j] == "Q":
            down = n - i - row
            across = n - j - col
            if down * across == 0 or down == across or down == -across:
                safe = False
