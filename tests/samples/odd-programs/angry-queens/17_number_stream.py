# Works like nextInt() in Java: numbers can be on one line or several.
print("Welcome to the Angry Queens Game!")
print("Place N queens so that no two are on one row, column or diagonal.")
running = True
while running:
    n = 0
    while n <= 3:
        line = input("Number of Angry Queens, must be > 3\n").strip()
        n = int(line) if line.isdigit() else 0
    board = [["." for j in range(n)] for i in range(n)]
    placed = 0
    while placed < n:
        print(f"Enter a row and column, each >= 0 and < {n}")
        words = []
        while len(words) < 2:
            words += input().split()
        first = words.pop(0)
        second = words.pop(0)
        if not first.isdigit() or not second.isdigit() or int(first) >= n or int(second) >= n:
            print("Your entry was invalid, try again.")
            continue
        row, col = int(first), int(second)
        if board[row][col] == "Q":
            board[row][col] = "."
            placed -= 1
        else:
            safe = True
            for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1)):
                for k in range(-n, n):
                    r, c = row + k * dr, col + k * dc
                    if 0 <= r < n and 0 <= c < n and board[r][c] == "Q":
                        safe = False
            if safe:
                board[row][col] = "Q"
                placed += 1
            else:
                print("It is not safe to place a queen there!")
        if placed < n:
            for i in range(n):
                print(" ".join(board[i]))
    # the winning board gets a frame, and the queens put their crowns on
    print("* " * (n + 2))
    for i in range(n):
        print("*", " ".join(board[i]).replace("Q", "W"), "*")
    print("* " * (n + 2))
    print("Awesome! You won! The queens (W) are wearing their crowns.")
    running = input("Do you want to play again? y or n:").strip().lower() == "y"
