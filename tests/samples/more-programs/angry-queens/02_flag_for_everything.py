# CS 110 lab 7
print("Hi! This is Angry Queens.")
print("Fit all the queens on the board with no two sharing a row, column or diagonal.")
programRunning = True
while programRunning == True:
    haveSize = False
    while haveSize == False:
        try:
            numQueens = int(input("Number of queens --> "))
            bigEnough = numQueens > 3
            if bigEnough:
                haveSize = True
            else:
                print("It has to be more than 3")
        except ValueError:
            print("That is not a number")
    grid = []
    for a in range(numQueens):
        newRow = []
        for b in range(numQueens):
            newRow.append("*")
        grid.append(newRow)
    queensDown = 0
    lastIndex = numQueens - 1
    gameOver = False
    while gameOver == False:
        havePosition = False
        while havePosition == False:
            typed = input("Row and column with a space between --> ")
            pieces = typed.split()
            twoThings = len(pieces) == 2
            if twoThings and pieces[0].isdigit() and pieces[1].isdigit():
                myRow = int(pieces[0])
                myCol = int(pieces[1])
                rowOk = myRow <= lastIndex
                colOk = myCol <= lastIndex
                havePosition = rowOk and colOk
            if havePosition == False:
                print("Both have to be from 0 to", lastIndex)
        alreadyThere = grid[myRow][myCol] == "Q"
        rowHit = False
        colHit = False
        downHit = False
        upHit = False
        # look at every square
        for a in range(numQueens):
            for b in range(numQueens):
                isQueen = grid[a][b] == "Q"
                rowGap = a - myRow
                colGap = b - myCol
                if isQueen and rowGap == 0:
                    rowHit = True
                if isQueen and colGap == 0:
                    colHit = True
                if isQueen and rowGap == colGap:
                    downHit = True
                if isQueen and rowGap == -colGap:
                    upHit = True
        anyHit = rowHit or colHit or downHit or upHit
        if alreadyThere:
            grid[myRow][myCol] = "*"
            queensDown -= 1
        elif anyHit:
            print("She would get attacked there, pick somewhere else")
        else:
            grid[myRow][myCol] = "Q"
            queensDown += 1
        for a in range(numQueens):
            line = ""
            for b in range(numQueens):
                line = line + "[" + grid[a][b] + "]"
            print(line)
        stillNeeded = numQueens - queensDown
        print("Queens to go:", stillNeeded)
        if stillNeeded == 0:
            gameOver = True
    print("Nice job, you did it!!")
    reply = input("Keep playing? (yes/no) --> ")
    if reply.lower() != "yes":
        programRunning = False
