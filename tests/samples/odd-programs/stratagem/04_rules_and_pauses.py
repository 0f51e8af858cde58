import random


def complain(text):
    print("Invalid move:", text)
    input("Press Enter to continue...")


print("S T R A T A G E M")
if input("Show the rules? y/n: ").strip().lower() == "y":
    print("Jump along a row or column. The piece you jump is taken:")
    print("    @ @ .   becomes   . . @")
    input("Press Enter to continue...")

board = [list("@@@@") for i in range(4)]
random.choice(board)[random.choice([0, 1, 2, 3])] = "."

while True:
    print("\033[2J\033[H  0 1 2 3")
    for r in range(4):
        print(r, *board[r])
    first = input("From position (row first, then column) > ")
    second = input("Over position (row first, then column) > ")
    try:
        a, b = map(int, first.split())
        c, d = map(int, second.split())
    except ValueError:
        complain("a position is two numbers")
        continue
    e, f = c + c - a, d + d - b
    if min(a, b, c, d) < 0 or max(a, b, c, d) > 3:
        complain("that is off the board")
    elif min(e, f) < 0 or max(e, f) > 3:
        complain("the piece would fall off")
    elif a != c and b != d:
        complain("not in a straight line")
    elif abs(a - c + b - d) != 1:
        complain("not next to each other")
    elif board[a][b] == ".":
        complain("nothing to move")
    elif board[c][d] == ".":
        complain("nothing to jump")
    elif board[e][f] == "@":
        complain("nowhere to land")
    else:
        board[a][b] = board[c][d] = "."
        board[e][f] = "@"
