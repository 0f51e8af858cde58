print("Angry Queens (with statistics)")
print("Goal: N queens on an N x N grid, at most one in each row, column and diagonal.")
while True:
    while True:
        try:
            n = int(input("N = "))
            if n > 3:
                break
        except ValueError:
            pass
        print("N is the number of queens and must be an integer > 3")
    board = [["*"] * n for i in range(n)]
    placed = 0
    while placed < n:
        try:
            row, col = map(int, input(f"Position of queen {placed + 1} of {n} (row column) = ").split())
        except ValueError:
            print("Invalid: expected 2 integers")
            continue
        if not 0 <= row < n or not 0 <= col < n:
            print(f"Invalid: outside 0..{n - 1}")
            continue
        in_row = board[row].count("Q")
        in_col = [line[col] for line in board].count("Q")
        in_diag = sum(board[r][c] == "Q" for r in range(n) for c in range(n) if abs(r - row) == abs(c - col))
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        elif in_row + in_col + in_diag > 0:
            print(f"Not safe (row: {in_row}, column: {in_col}, diagonals: {in_diag})")
        else:
            board[row][col] = "Q"
            placed += 1

        # the board, with totals like a spreadsheet
        for line in board:
            print(" ".join(line), "|", line.count("Q"))
        print("--" * n + "+--")
        print(*[column.count("Q") for column in zip(*board)], "|", placed)
        print("Progress [" + "Q" * placed + "." * (n - placed) + f"] {placed / n:.0%}")
        print("Empty squares:", n * n - placed)
    print("Solved. Congratulations!")
    if input("Play again? (1 = yes, 0 = no) ").strip() != "1":
        break
