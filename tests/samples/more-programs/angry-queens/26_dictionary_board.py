print("Welcome. In Angry Queens you place queens so that they can't take each other.")
state = "play"
while state == "play":
    size = int(input("Size of the board, 4 or above: "))
    if size < 4:
        print("Too small!")
        continue
    board = {}
    for r in range(size):
        for c in range(size):
            board[r, c] = "*"
    number = 0
    while number < size:
        key = (int(input("Row? ")), int(input("Col? ")))
        if key not in board:
            print("That square doesn't exist!")
            continue
        if board[key] == "Q":
            board[key] = "*"
            number -= 1
        else:
            for (r, c), piece in board.items():
                if piece == "Q" and (r == key[0] or c == key[1] or abs(r - key[0]) == abs(c - key[1])):
                    print("It isn't safe there!")
                    break
            else:
                board[key] = "Q"
                number += 1
        for r in range(size):
            for c in range(size):
                print(board[r, c], end="  ")
            print("\n")
    print("You did it, well played!")
    state = input("Type 'play' to play again or 'stop' to finish: ")
