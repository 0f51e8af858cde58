LIGHT = "\033[48;5;223m"
DARK = "\033[48;5;137m"
RED = "\033[41m"
INK = "\033[1;30m"
OFF = "\033[0m"

print("\033[44m Angry Queens \033[0m")
print("Place N queens on the chessboard so none of them attack each other.")
print("The top left square is row 0, column 0.")
while True:
    try:
        n = int(input("Queens (4+): "))
    except ValueError:
        n = -1
    if n <= 3:
        print(RED + "It must be a number greater than 3" + OFF)
        continue
    board = [["*"] * n for _ in range(n)]
    placed = 0
    while placed < n:
        try:
            row, col = [int(x) for x in input("row col: ").split()]
        except ValueError:
            print(RED + "Type two numbers" + OFF)
            continue
        if row not in range(n) or col not in range(n):
            print(RED + "That is off the board" + OFF)
            continue
        refused = False
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        else:
            for r, line in enumerate(board):
                for c, square in enumerate(line):
                    if square == "Q" and 0 in (r - row, c - col, abs(r - row) - abs(c - col)):
                        refused = True
            if refused:
                print(RED + "Not safe" + OFF)
            else:
                board[row][col] = "Q"
                placed += 1
        # paint the board
        for r in range(n):
            for c in range(n):
                colour = DARK if (r + c) % 2 else LIGHT
                if refused and r == row and c == col:
                    colour = RED
                print(colour + INK + (" Q " if board[r][c] == "Q" else "   "), end=OFF)
            print()
    print("\033[42m You won! \033[0m")
    if input("Play again (y/n): ").strip().lower() != "y":
        break
