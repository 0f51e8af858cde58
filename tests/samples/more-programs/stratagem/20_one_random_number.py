import random

print("Peg jumping game (Stratagem)")
table = [["\033[33mo\033[0m"] * 4 for i in range(4)]
spot = random.randint(0, 3)
table[spot][spot] = "."

while True:
    for i in range(4):
        print("  ".join(table[i]))
    try:
        first = input("start [row,col]: ").strip("[]").split(",")
        second = input("over [row,col]: ").strip("[]").split(",")
        p = [int(first[0]), int(first[1])]
        q = [int(second[0]), int(second[1])]
    except (ValueError, IndexError):
        print("Not allowed: write it like [1,2]")
        continue
    t = [2 * q[0] - p[0], 2 * q[1] - p[1]]
    if min(p + q + t) < 0 or max(p + q + t) > 3:
        print("Not allowed: outside the grid")
    elif abs(p[0] - q[0]) + abs(p[1] - q[1]) != 1:
        print("Not allowed: must be one step up, down, left or right")
    elif table[p[0]][p[1]] == "." or table[q[0]][q[1]] == ".":
        print("Not allowed: both cells need a peg")
    elif table[t[0]][t[1]] != ".":
        print("Not allowed: nowhere to land")
    else:
        table[t[0]][t[1]] = table[p[0]][p[1]]
        table[p[0]][p[1]] = "."
        table[q[0]][q[1]] = "."
