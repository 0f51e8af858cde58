# Program: Angry Queens
# Lets the user try the N queens puzzle.
print("ANGRY QUEENS PUZZLE")
print("Your task is to position the queens so that none is threatened.")
player = input("Please enter your name: ")
print("Good luck, " + player + ".")
finished = False
while not finished:
    total = int(input("Please enter the number of queens: "))
    while total < 4:
        total = int(input("The minimum is 4. Please enter the number of queens: "))
    layout = []
    while len(layout) < total:
        layout.append(["*"] * total)
    tally = 0
    while tally < total:
        r = int(input("Please enter the row number: "))
        c = int(input("Please enter the column number: "))
        if r < 0 or r >= total or c < 0 or c >= total:
            print("Those values are invalid.")
        else:
            rowClear = "Q" not in layout[r]
            for i in range(total):
                if layout[i][c] == "Q":
                    columnClear = False
                else:
                    columnClear = True
            diagonalClear = True
            for i in range(total):
                for j in range(total):
                    if layout[i][j] == "Q" and abs(r - i) == abs(c - j):
                        diagonalClear = False
            if layout[r][c] == "Q":
                layout[r][c] = "*"
                tally = tally - 1
            elif rowClear and columnClear and diagonalClear:
                layout[r][c] = "Q"
                tally = tally + 1
            else:
                print("That position is threatened.")
            print("Current board:")
            for i in range(total):
                print("-" * (4 * total + 1))
                print("| " + " | ".join(layout[i]) + " |")
            print("-" * (4 * total + 1))
    print("Congratulations, " + player + ", the puzzle is complete.")
    finished = input("Would you like another game (Y/N)? ").upper() == "N"
