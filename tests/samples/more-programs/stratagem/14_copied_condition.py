import random
import sys


def ask(label):
    sys.stdout.write(label + " (row col)\n")
    sys.stdout.flush()
    text = sys.stdin.readline()
    if not text:
        sys.exit()
    one, two = text.split()
    return int(one), int(two)


def paint():
    print("+----" * 4 + "+")
    for line in spaces:
        print("".join("| () " if s else "|    " for s in line) + "|")
        print("+----" * 4 + "+")


gap = (random.randint(0, 3), random.randint(0, 3))
spaces = [[(i, j) != gap for j in range(4)] for i in range(4)]
paint()
while True:
    try:
        sr, sc = ask("Jump from")
        mr, mc = ask("Jump over")
    except ValueError:
        print("Sorry, two numbers please.")
        continue
    er, ec = mr + mr - sr, mc + mc - sc
    if not (sr in range(4) and sc in range(4) and mr in range(4) and mc in range(4)):
        print("Sorry, that is outside the board.")
    elif not (er in range(4) and ec in range(4)):
        print("Sorry, you would end up outside the board.")
    elif abs(sr - mr) + abs(sc - mc) != 1:
        print("Sorry, jump a piece directly beside, above or below.")
    elif spaces[sr][sc] == False:
        print("Sorry, the start is empty.")
    elif spaces[sr][sc] == False:
        print("Sorry, the middle is empty.")
    elif spaces[er][ec] == True:
        print("Sorry, the end is not empty.")
    else:
        spaces[sr][sc] = False
        spaces[mr][mc] = False
        spaces[er][ec] = True
        paint()
