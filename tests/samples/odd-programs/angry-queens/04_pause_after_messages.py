PAUSE = "(press Enter to continue)"

print("Angry Queens!")
print("Place N queens so that no two are in the same row, column or diagonal.")
print("Entering a queen's position removes her.")
playing = True
while playing:
    while True:
        entry = input("How many angry queens, more than 3? ").strip()
        if entry.isdigit() and int(entry) > 3:
            break
        print("Sorry, that is not a valid number of queens.")
        input(PAUSE)
    n = int(entry)
    board = [["*"] * n for _ in range(n)]
    placed = 0

    while placed < n:
        words = input(f"Next queen, row then column (0-{n - 1}): ").split()
        numbers = [int(w) for w in words if w.isdigit() and int(w) < n]
        if len(words) != 2 or len(numbers) != 2:
            print("Sorry, that is not a position on the board.")
            input(PAUSE)
            continue
        row, col = numbers
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
            print("The queen has been removed.")
            input(PAUSE)
        else:
            # walk out in all eight directions
            danger = False
            for dr in (-1, 0, 1):
                for dc in (-1, 0, 1):
                    for step in range(1, n):
                        r = row + dr * step
                        c = col + dc * step
                        if r in range(n) and c in range(n) and board[r][c] == "Q":
                            danger = True
            if danger:
                print("It is not safe to put a queen there.")
                input(PAUSE)
            else:
                board[row][col] = "Q"
                placed += 1
        for line in board:
            print(" ".join(line))

    print("You won, congratulations!")
    input(PAUSE)
    playing = input("Do you want to play again? (yes/no) ").strip().lower() in ("y", "yes")
