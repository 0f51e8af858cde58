# Stratagem, project one
import random

area = [["A"] * 4 for i in range(4)]
area[random.randint(0, 99) % 4][random.randint(0, 99) % 4] = "-"
moves = 0
while True:
    print("\nMoves made:", moves)
    for i in range(4):
        print(area[i][0] + " | " + area[i][1] + " | " + area[i][2] + " | " + area[i][3])
    try:
        row, col, jrow, jcol = map(int, input("Type row and column of your piece, then of the piece to jump: ").split())
    except ValueError:
        print("Wrong! Four numbers with spaces.")
        continue
    if jrow == row + 1 and jcol == col:
        lrow, lcol = row + 2, col
    elif jrow == row - 1 and jcol == col:
        lrow, lcol = row - 2, col
    elif jrow == row and jcol == col + 1:
        lrow, lcol = row, col + 2
    elif jrow == row and jcol == col + 1:
        lrow, lcol = row, col - 2
    else:
        print("Wrong! Those are not side by side.")
        continue
    if row < 0 or row > 3 or col < 0 or col > 3:
        print("Wrong! Not on the board.")
    elif lrow < 0 or lrow > 3 or lcol < 0 or lcol > 3:
        print("Wrong! You land off the board.")
    elif area[row][col] == "-" or area[jrow][jcol] == "-":
        print("Wrong! You need two pieces.")
    elif area[lrow][lcol] == "A":
        print("Wrong! You land on a piece.")
    else:
        area[row][col] = "-"
        area[jrow][jcol] = "-"
        area[lrow][lcol] = "A"
        moves += 1
