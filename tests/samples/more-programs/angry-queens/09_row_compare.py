# angry queens project
import time

print("Welcome to my queens game")
time.sleep(0.5)
print("You have to get all the queens on the board without them attacking")
input("(press enter to begin)")
play = "yes"
while play == "yes" or play == "y":
    while True:
        try:
            queens = int(input("Enter amount of queens, at least 4: "))
            if queens >= 4:
                break
        except:
            print("numbers only")
    board = [["_"] * queens for i in range(queens)]
    counter = 0
    while counter < queens:
        try:
            row = int(input("Enter the row: "))
            column = int(input("Enter the column: "))
        except ValueError:
            print("numbers only")
            continue
        if row not in range(queens) or column not in range(queens):
            print("thats off the board")
            continue
        ok = 1
        # row
        if board[row] == "Q":
            ok = 0
        for i in range(queens):
            # column
            if board[i][column] == "Q":
                ok = 0
            # diagonals
            d = abs(row - i)
            if column - d >= 0 and board[i][column - d] == "Q":
                ok = 0
            if column + d < queens and board[i][column + d] == "Q":
                ok = 0
        if board[row][column] == "Q":
            board[row][column] = "_"
            counter -= 1
        elif ok == 1:
            board[row][column] = "Q"
            counter += 1
        else:
            print("thats not a safe spot")
        for i in range(queens):
            print(str(i) + ": " + " ".join(board[i]))
    print("YOU WIN")
    play = input("wanna play again? ").lower()
