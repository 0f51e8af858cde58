import sys

print("Angry Queens: put N queens on the board, none attacking any other.")
play = "y"
while play == "y":
    s = ""
    while not (s.isdigit() and int(s) > 3):
        s = input("Queens wanted (more than 3): ")
    n = int(s)
    board = [[" "] * n for i in range(n)]
    placed = 0
    while placed <= n:
        s = input("Row and column, or q to quit: ")
        if s == "q":
            sys.exit()
        try:
            row, col = map(int, s.split())
        except ValueError:
            row, col = n, n
        if row < 0 or col < 0 or row >= n or col >= n:
            print("Invalid position!")
            continue
        if board[row][col] == "Q":
            board[row][col] = " "
            placed -= 1
        elif any(board[r][c] == "Q" for r in range(n) for c in range(n)
                 if r == row or c == col or abs(r - row) == abs(c - col)):
            print("Not safe!")
        else:
            board[row][col] = "Q"
            placed += 1
        # draw the boxes
        print(" ___" * n)
        for line in board:
            print("| " + " | ".join(line) + " |")
            print("|___" * n + "|")
    print("Congratulations!")
    play = input("Play again (y/n)? ").lower()
