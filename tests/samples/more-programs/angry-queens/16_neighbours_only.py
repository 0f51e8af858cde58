# Angry Queens :)
print("👑 Welcome to Angry Queens! 👑")
print("Keep the queens out of each other's rows, columns and diagonals.")
EMPTY = "⬜"
QUEEN = "👑"
while True:
    try:
        n = int(input("How many queens? 👉 "))
    except ValueError:
        continue
    if n <= 3:
        print("More than 3 please!")
        continue
    castle = [[EMPTY] * n for _ in range(n)]
    crowned = 0
    while crowned < n:
        try:
            r, c = (int(z) for z in input("Pick a spot like row, col 👉 ").split(","))
            assert 0 <= r < n and 0 <= c < n
        except (ValueError, AssertionError):
            print("Oops, that's not a spot on the board")
            continue
        if castle[r][c] == QUEEN:
            castle[r][c] = EMPTY
            crowned -= 1
        else:
            angry = False
            for k in range(n):
                if QUEEN in (castle[r][k], castle[k][c]):
                    angry = True
            # diagonals
            if r > 0 and c > 0 and castle[r - 1][c - 1] == QUEEN:
                angry = True
            if r > 0 and c < n - 1 and castle[r - 1][c + 1] == QUEEN:
                angry = True
            if r < n - 1 and c > 0 and castle[r + 1][c - 1] == QUEEN:
                angry = True
            if r < n - 1 and c < n - 1 and castle[r + 1][c + 1] == QUEEN:
                angry = True
            if angry:
                print("😡 Too dangerous!")
            else:
                castle[r][c] = QUEEN
                crowned += 1
        for floor in castle:
            print("".join(floor))
    print("🎉 You won! 🎉")
    if input("Again? (y/n) 👉 ").strip().lower() != "y":
        print("Bye 👋")
        break
