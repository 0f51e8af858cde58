# I spent most of the time on the crown
CROWN = [" \\^^^/ ", "  |Q|  ", " /___\\ "]
BLANK = ["       ", "       ", "       "]

print("THE ANGRY QUEENS")
print("Each queen attacks her row, column and diagonals. Place them all in peace.")
more = "y"
while more == "y":
    size = ""
    while not size.isdigit() or int(size) < 4:
        size = input("How many queens? It must be over 3: ").strip()
    n = int(size)
    board = [["*"] * n for r in range(n)]
    placed = 0
    while placed < n:
        where = input("Row and column for the queen: ").replace(",", " ").split()
        if len(where) != 2 or not all(w.isdigit() and int(w) < n for w in where):
            print("Invalid, use two numbers from 0 to", n - 1)
            continue
        row, col = int(where[0]), int(where[1])
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        else:
            for k in range(n * n):
                r, c = divmod(k, n)
                if board[r][c] == "Q" and (r == row or c == col or abs(r - row) == abs(c - col)):
                    print("That place is not safe, your majesty.")
                    break
            else:
                board[row][col] = "Q"
                placed += 1

        # draw it, three lines for every row
        print("   " + "".join(str(c).center(8) for c in range(n)))
        for r in range(n):
            print("  +" + "-------+" * n)
            for part in range(3):
                out = (str(r).ljust(2) if part == 1 else "  ") + "|"
                for c in range(n):
                    out += (CROWN if board[r][c] == "Q" else BLANK)[part] + "|"
                print(out)
        print("  +" + "-------+" * n)
    print("Congratulations! Peace in the kingdom.")
    more = input("Play again? y/n: ").strip().lower()[:1]
