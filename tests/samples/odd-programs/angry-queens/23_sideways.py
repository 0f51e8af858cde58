print("Angry Queens - can you place N queens with no two attacking?")
while True:
    s = input("How many queens? ")
    if not s.isdigit() or int(s) < 4:
        print("Invalid, at least 4 please.")
        continue
    n = int(s)
    board = [["+"] * n for i in range(n)]
    placed = 0
    while placed < n:
        s = input("Row then column: ").split()
        if len(s) != 2 or not (s[0] + s[1]).isdigit() or int(s[0]) >= n or int(s[1]) >= n:
            print("Invalid, both must be 0 to", n - 1)
            continue
        row = int(s[0])
        col = int(s[1])
        if board[row][col] == "Q":
            board[row][col] = "+"
            placed -= 1
        else:
            problems = 0
            for a in range(n):
                for b in range(n):
                    if board[a][b] == "Q" and (a == row or b == col or abs(a - row) == abs(b - col)):
                        problems += 1
            if problems > 0:
                print("It's not safe there.")
            else:
                board[row][col] = "Q"
                placed += 1
        # x goes across and y goes down
        print("col  ", *range(n))
        for y in range(n):
            print("row", y, end=" ")
            for x in range(n):
                print(board[x][y], end=" ")
            print()
        print("( Q queen   + empty )")
    print("You did it, congratulations!")
    if input("Play again? y/n ").lower() != "y":
        break
