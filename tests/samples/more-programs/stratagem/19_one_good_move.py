# Stratagem
# started from the example that reads one move
import random

theBoard = [["**"] * 4 for n in range(4)]
emptyRow = round(random.uniform(-0.49, 3.49))
emptyCol = round(random.uniform(-0.49, 3.49))
theBoard[emptyRow][emptyCol] = "--"


def printBoard():
    print("     C0 C1 C2 C3")
    for n in range(4):
        print("R" + str(n) + "   " + " ".join(theBoard[n]))


printBoard()
moved = False
while not moved:
    try:
        r1, c1 = map(int, input("FROM row col: ").split())
        r2, c2 = map(int, input("OVER row col: ").split())
    except ValueError:
        print("*** Numbers only ***")
        continue
    r3 = r1 + (r2 - r1) * 2
    c3 = c1 + (c2 - c1) * 2
    if min(r1, c1, r2, c2) < 0 or max(r1, c1, r2, c2) > 3:
        print("*** Coordinates are off the board ***")
    elif min(r3, c3) < 0 or max(r3, c3) > 3:
        print("*** Destination is off the board ***")
    elif r1 != r2 and c1 != c2:
        print("*** Diagonals are not allowed ***")
    elif abs(r1 - r2) + abs(c1 - c2) != 1:
        print("*** Cells are not adjacent ***")
    elif theBoard[r1][c1] == "--":
        print("*** Start is not occupied ***")
    elif theBoard[r2][c2] == "--":
        print("*** Jumped cell is not occupied ***")
    elif theBoard[r3][c3] == "**":
        print("*** Destination is occupied ***")
    else:
        theBoard[r1][c1] = "--"
        theBoard[r2][c2] = "--"
        theBoard[r3][c3] = "**"
        moved = True
        printBoard()
