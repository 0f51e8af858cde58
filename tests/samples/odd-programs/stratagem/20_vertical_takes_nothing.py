import random

board = [["o"] * 4 for i in range(4)]
spot = random.SystemRandom().randrange(16)
board[spot % 4][spot // 4] = "_"

print("Welcome to Stratagem. Press Ctrl-C when you have had enough.")
while True:
    for r in range(4):
        for c in range(4):
            print("\033[%dm %s \033[0m" % (42 if (r + c) % 2 else 44, board[r][c]), end="")
        print()
    first = input("Jump from (row, column): ")
    second = input("Jump over (row, column): ")
    try:
        r, c = map(int, first.replace(",", " ").split())
        r2, c2 = map(int, second.replace(",", " ").split())
    except ValueError:
        print("Invalid: two numbers each time.")
        continue
    if min(r, c, r2, c2) < 0 or max(r, c, r2, c2) > 3:
        print("Invalid: off the board.")
    elif board[r][c] == "_" or board[r2][c2] == "_":
        print("Invalid: that cell is empty.")
    elif r == r2 and abs(c - c2) == 1:      # along a row
        end = 2 * c2 - c
        if end in range(4) and board[r][end] == "_":
            board[r][c] = "_"
            board[r][c2] = "_"
            board[r][end] = "o"
        else:
            print("Invalid: can't land there.")
    elif c == c2 and abs(r - r2) == 1:      # along a column
        end = 2 * r2 - r
        if end in range(4) and board[end][c] == "_":
            board[r][c] = "_"
            board[r][c2] = "_"
            board[end][c] = "o"
        else:
            print("Invalid: can't land there.")
    else:
        print("Invalid: jump a neighbour in the same row or column.")
