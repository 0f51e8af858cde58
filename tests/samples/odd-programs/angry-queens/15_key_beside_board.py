print("*** Angry Queens ***")
print("Place the queens so that none can take another. Repeat a square to clear it.")
go = "Y"
while go == "Y":
    n = input("Board size and number of queens (minimum 4): ").strip()
    while not n.isdigit() or int(n) < 4:
        n = input("Too small or not a number. Board size: ").strip()
    n = int(n)
    board = [["*"] * n for r in range(n)]
    placed = 0
    row = col = -1
    while True:
        # my flatmate could never find the squares, so there is a key on the right
        for r in range(n):
            left = ""
            right = ""
            for c in range(n):
                left += ("[%s]" if (r, c) == (row, col) else " %s ") % board[r][c]
                right += " %d,%d" % (r, c)
            print(left + "      " + right)
        if placed == n:
            break
        while True:
            before, comma, after = input("Square, as row,column: ").partition(",")
            if before.strip().isdigit() and after.strip().isdigit():
                row, col = int(before), int(after)
                if row < n and col < n:
                    break
            print("Invalid square. Copy one from the key.")
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
            continue
        clear = True
        for r in range(n):
            for c in range(n):
                if r == row or c == col or r + c == row + col or r - c == row - col:
                    clear = clear and board[r][c] != "Q"
        if clear:
            board[row][col] = "Q"
            placed += 1
        else:
            print("That square is not safe.")
    print("Congratulations, a perfect arrangement!")
    go = input("Play again? Y/N ").strip().upper()[:1]
