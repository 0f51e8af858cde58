# N queens using lookup tables so that checking is fast
print("Angry Queens")
print("Goal: N queens on an NxN grid, at most one per row, column and diagonal.")
while True:
    raw = input("N (an integer > 3) = ")
    if not raw.isdigit() or int(raw) <= 3:
        continue
    N = int(raw)
    grid = [["*"] * N for _ in range(N)]
    busy = set()
    placed = 0
    while placed < N:
        raw = input("[row, col] = ").strip("[] ").split(",")
        try:
            i, j = map(int, raw)
        except ValueError:
            print("Format is [row, col]")
            continue
        if not (0 <= i < N > j >= 0):
            print("Index out of bounds")
            continue
        lines = {("row", i), ("col", j), ("sum", i + j), ("diff", i - j)}
        if grid[i][j] == "Q":
            grid[i][j] = "*"
            busy -= lines
            placed -= 1
        elif busy & lines:
            print("Conflict with an existing queen")
        else:
            grid[i][j] = "Q"
            busy |= lines
            placed += 1
        print(*(" ".join(g) for g in grid), sep="\n")
    print("Congratulations, that is a solution.")
    if input("Restart? (y/n) ") != "y":
        raise SystemExit
