print("Welcome to Angry Queens, where you place N queens so that none can attack another.")
if input("Show the full rules? y/n ").strip().lower().startswith("y"):
    print("""
A queen attacks along her row, her column and both diagonals, like this:

    x x x .
    x Q x x
    x x x .
    . x . x

Name a queen's square a second time and she goes away.
""")

while True:
    s = input("Number of queens: ").strip()
    while not (s.isdigit() and int(s) > 3):
        print("I need a whole number bigger than 3.")
        s = input("Number of queens: ").strip()
    n = int(s)
    board = []
    for i in range(n):
        board.append(list("." * n))
    count = 0
    allowed = [str(i) for i in range(n)]

    while count != n:
        s = input("Row: ").strip()
        while s not in allowed:
            s = input(f"No such row. Pick one from 0 to {n - 1}: ").strip()
        row = int(s)
        s = input("Column: ").strip()
        while s not in allowed:
            s = input(f"No such column. Pick one from 0 to {n - 1}: ").strip()
        col = int(s)

        if board[row][col] == "Q":
            board[row][col] = "."
            count = count - 1
            print("Off she goes.")
        else:
            ok = True
            # each row has at most three squares that can reach ours
            for r in range(n):
                gap = abs(r - row)
                for c in (col - gap, col, col + gap):
                    if 0 <= c < n and board[r][c] == "Q":
                        ok = False
            if ok and "Q" not in board[row]:
                board[row][col] = "Q"
                count = count + 1
            else:
                print("Not safe, she would be attacked.")
        print()
        for r in range(n):
            print("    " + " ".join(board[r]))
        print()

    print("Well done, you win!")
    if not input("Another game? y/n ").strip().lower().startswith("y"):
        break
