# stratagem, True means there is a piece
import random
import time

occupied = []
for i in range(4):
    occupied.append([True, True, True, True])
rows = [0, 1, 2, 3]
cols = [0, 1, 2, 3]
random.shuffle(rows)
random.shuffle(cols)
occupied[rows[0]][cols[0]] = False

while True:
    print("The board is now:")
    for i in range(4):
        print(occupied[i])
    try:
        fromRow = int(input("What row is the piece in? "))
        fromCol = int(input("What column is the piece in? "))
        overRow = int(input("What row do you jump over? "))
        overCol = int(input("What column do you jump over? "))
    except KeyboardInterrupt:
        print("Goodbye")
        break
    except:
        print("That was not a number")
        time.sleep(0.5)
        continue
    toRow = overRow
    toCol = overCol
    direction = "none"
    if fromRow == overRow and overCol == fromCol + 1:
        direction = "right"
        toCol += 1
    if fromRow == overRow and overCol == fromCol - 1:
        direction = "left"
        toCol -= 1
    if fromCol == overCol and overRow == fromRow + 1:
        direction = "down"
        toRow += 1
    if fromCol == overCol and overRow == fromRow - 1:
        direction = "up"
        toRow -= 1
    if direction == "none":
        print("You have to jump a cell that is right next to you")
    elif fromRow not in rows or fromCol not in cols or toRow not in rows or toCol not in cols:
        print("You have to stay on the board")
    elif occupied[fromRow][fromCol] and occupied[overRow][overCol] and not occupied[toRow][toCol]:
        occupied[fromRow][fromCol] = False
        occupied[overRow][overCol] = False
        occupied[toRow][toCol] = True
        print("You jumped", direction)
    else:
        print("You have to jump a piece over a piece into a gap")
