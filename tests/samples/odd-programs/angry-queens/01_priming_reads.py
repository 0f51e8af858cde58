# Angry Queens. We learned priming reads this week so I used them everywhere.
print("ANGRY QUEENS")
print("Put N queens on an N by N board so no two share a row, column or diagonal.")
print("Choose a square that has a queen to take her off.")

answer = "y"
while answer == "y":
    text = input("How many queens (more than 3)? ").strip()
    while not text.isdigit() or int(text) <= 3:
        text = input("That won't do. Have another go: ").strip()
    n = int(text)
    board = [["*"] * n for i in range(n)]
    placed = 0

    while placed < n:
        p = input("Row and column, with a space between: ").split()
        while len(p) != 2 or not (p[0] + p[1]).isdigit() or int(p[0]) >= n or int(p[1]) >= n:
            p = input("Invalid! Two numbers from 0 to " + str(n - 1) + " please: ").split()
        row = int(p[0])
        col = int(p[1])

        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        else:
            # count the queens that can see this square
            hits = 0
            for r in range(n):
                for c in range(n):
                    if board[r][c] == "Q" and (r == row or c == col or abs(r - row) == abs(c - col)):
                        hits += 1
            if hits == 0:
                board[row][col] = "Q"
                placed += 1
            else:
                print("That square is not safe.")
        for line in board:
            print(*line)

    print("Congratulations, you did it!")
    answer = input("Play again (y/n)? ").strip().lower()
    while answer != "y" and answer != "n":
        answer = input("Just the one letter, y or n: ").strip().lower()
