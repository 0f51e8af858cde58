LEGEND = ["Q = queen", "x = not safe", "* = free"]

print("Welcome to Angry Queens.")
print("Get N queens on the board without any attacking another. I mark the bad squares for you.")
done = False
while not done:
    t = input("How many queens (> 3)? ").strip()
    if not t.isdigit() or int(t) <= 3:
        print("Please give a number above 3.")
        continue
    n = int(t)
    board = [["*"] * n for i in range(n)]
    placed = 0
    while placed < n:
        bits = input("Give a row and a column: ").split()
        if len(bits) != 2 or not bits[0].isdigit() or not bits[1].isdigit():
            print("Invalid entry.")
        elif int(bits[0]) >= n or int(bits[1]) >= n:
            print("Invalid entry, the biggest is", n - 1)
        else:
            row = int(bits[0])
            col = int(bits[1])
            if board[row][col] == "Q":
                board[row][col] = "*"
                placed -= 1
            elif [1 for i in range(n) for j in range(n)
                  if board[i][j] == "Q" and (i == row or j == col or abs(i - row) == abs(j - col))]:
                print("You can't go there, that square is under attack.")
            else:
                board[row][col] = "Q"
                placed += 1

            # the x marks are not stored, they are worked out as I print
            for r in range(n):
                for c in range(n):
                    mark = board[r][c]
                    for i in range(n):
                        if mark == "*" and "Q" in board[i]:
                            j = board[i].index("Q")
                            if i == r or j == c or abs(i - r) == abs(j - c):
                                mark = "x"
                    print(mark, end=" ")
                print("     " + LEGEND[r] if r < len(LEGEND) else "")
    print("Congratulations, all", n, "queens are placed!")
    done = input("Play again? y or n: ").strip().lower() != "y"
