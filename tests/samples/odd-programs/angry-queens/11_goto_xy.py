AT = "\033[{};{}H"      # move the cursor to line, column
WIPE = "\033[J"         # rub out everything below the cursor

keep_going = True
while keep_going:
    print("\033[2J" + AT.format(1, 1) + "ANGRY QUEENS", end="")
    print(AT.format(2, 1) + "Place N queens so that no two share a row, column or diagonal.", end="")
    t = input(AT.format(4, 1) + "How many queens? ").strip()
    while not t.isdigit() or int(t) < 4:
        t = input(AT.format(4, 1) + WIPE + "It must be more than 3. How many queens? ").strip()
    n = int(t)
    board = [["*"] * n for i in range(n)]
    placed = 0
    message = "Rows and columns go from 0 to " + str(n - 1)

    while True:
        print(AT.format(4, 1) + WIPE, end="")
        for c in range(n):
            for r in range(n):
                print(AT.format(4 + r, 10 + 3 * c) + board[r][c], end="")
        print(AT.format(n + 5, 1) + message, end="")
        if placed == n:
            break
        parts = input(AT.format(n + 6, 1) + "Row and column: ").split()
        if len(parts) != 2 or not "".join(parts).isdigit() or max(int(parts[0]), int(parts[1])) >= n:
            message = "Invalid position, try again."
            continue
        row, col = int(parts[0]), int(parts[1])
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
            message = "Queen removed."
            continue
        message = "Queen placed."
        for r in range(n):
            for c in range(n):
                if board[r][c] == "Q" and (r == row or c == col or abs(row - r) == abs(col - c)):
                    message = "That position is not safe!"
        if message == "Queen placed.":
            board[row][col] = "Q"
            placed += 1

    print(AT.format(n + 6, 1) + "Congratulations, you won!", end="")
    keep_going = input(AT.format(n + 7, 1) + "Play again (y/n)? ").strip().lower() == "y"
