import random

if input("Stratagem! Want to see the rules first? (y/n) ").lower() == "y":
    print("Jump one piece over the next into a hole. No diagonals. Ctrl-C to stop.")

full_row = ["**", "**", "**", "**"]
board = [full_row, full_row, full_row, full_row]
board[random.randint(0, 3)][random.randint(0, 3)] = "--"

while True:
    print("  0  1  2  3")
    for i in range(4):
        print(i, *board[i])
    one = input("From (row col): ")
    two = input("Over (row col): ")
    try:
        a, b = map(int, one.split())
        c, d = map(int, two.split())
    except ValueError:
        print("Error, bad input")
        continue
    e = c + (c - a)
    f = d + (d - b)
    if not all(x in range(4) for x in [a, b, c, d, e, f]):
        print("Error, off the board")
    elif a != c and b != d:
        print("Error, diagonal")
    elif abs(a - c) + abs(b - d) != 1:
        print("Error, not adjacent")
    elif board[a][b] == "--" or board[c][d] == "--":
        print("Error, missing piece")
    elif board[e][f] == "**":
        print("Error, destination occupied")
    else:
        board[a][b] = "--"
        board[c][d] = "--"
        board[e][f] = "**"
