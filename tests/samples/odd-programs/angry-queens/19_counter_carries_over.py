print("ANGRY QUEENS - keep N queens from attacking each other on an N x N board")
if input("Do you know the rules already? (y/n) ").lower() == "n":
    print("Queens attack along rows, columns and diagonals. Pick a queen again to lift her.")

# variables
placed = 0
n = 0
stop = False

while not stop:
    s = input("How many queens? ")
    if not s.isdigit() or int(s) <= 3:
        print("It has to be more than 3.")
        continue
    n = int(s)
    board = [["*"] * n for i in range(n)]
    while placed < n:
        s = input(f"[{n - placed} to go] row and column: ").split()
        if len(s) != 2 or not all(x.isdigit() and int(x) < n for x in s):
            print("Invalid position.")
            continue
        row, col = int(s[0]), int(s[1])
        attackers = 0
        for r in range(n):
            for c in range(n):
                if r == row or c == col or abs(r - row) == abs(c - col):
                    attackers += board[r][c] == "Q"
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        elif attackers:
            print("That is not a safe position.")
        else:
            board[row][col] = "Q"
            placed += 1
        for line in board:
            print("\t".join(line))
    print("Congratulations, you placed them all!")
    stop = input("Play again? (y/n) ").lower() != "y"
