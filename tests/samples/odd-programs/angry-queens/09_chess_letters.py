print("Angry Queens, chess club edition")
print("Place N queens so that no two share a rank (row), file (column) or diagonal.")
print("Columns are numbered from 0, but you may use their letters if you like.")
reply = "yes"
while reply in ("y", "yes"):
    n = 0
    while n <= 3:
        t = input("Number of queens, greater than 3: ").strip()
        n = int(t) if t.isdigit() else 0
    board = [["." for c in range(n)] for r in range(n)]
    placed = 0
    while placed < n:
        a = input(f"Row (0-{n - 1}): ").strip()
        b = input(f"Column (0-{n - 1} or A-{chr(64 + n)}): ").strip().upper()
        if len(b) == 1 and b.isalpha():
            b = str(ord(b) - 65)
        if not a.isdigit() or not b.isdigit() or int(a) >= n or int(b) >= n:
            print("There is no such square. Try again.")
            continue
        row = int(a)
        col = int(b)
        name = chr(65 + col) + str(row)

        # look for an attacker
        enemy = ""
        for r in range(n):
            for c in range(n):
                if board[r][c] == "Q" and (r == row or c == col or abs(r - row) == abs(c - col)):
                    enemy = chr(65 + c) + str(r)
        if enemy == name:
            board[row][col] = "."
            placed -= 1
            print("Queen leaves", name)
        elif enemy:
            print(name, "is not safe from the queen on", enemy)
        else:
            board[row][col] = "Q"
            placed += 1
            print("Queen to", name)

        print("   " + " ".join(chr(65 + c) for c in range(n)))
        for r in range(n):
            print(str(r).rjust(2), " ".join(board[r]), r)
        print("   " + " ".join(str(c % 10) for c in range(n)))
    print("Checkmate! Congratulations, you win.")
    reply = input("Would you like to play again? ").strip().lower()
