# Stratagem assignment
import random as rnd

grid = {}
for r in range(4):
    for c in range(4):
        grid[(r, c)] = "#"
grid[rnd.choice(list(grid))] = "."


def sign(v):
    if v > 0:
        return 1
    if v < 0:
        return -1
    return 0


while True:
    print("col    0 1 2 3")
    for r in range(4):
        print("row", r, "", grid[r, 0], grid[r, 1], grid[r, 2], grid[r, 3])
    start = (int(input("Start row: ")), int(input("Start column: ")))
    over = (int(input("Jumped row: ")), int(input("Jumped column: ")))
    down = over[0] - start[0]
    right = over[1] - start[1]
    end = (over[0] + sign(down), over[1] + sign(right))
    if start not in grid or over not in grid:
        print("INVALID - off the board")
    elif end not in grid:
        print("INVALID - destination off the board")
    elif down != 0 and right != 0:
        print("INVALID - not horizontal or vertical")
    elif down > 1 or right > 1:
        print("INVALID - not adjacent")
    elif grid[start] == ".":
        print("INVALID - start not occupied")
    elif grid[over] == ".":
        print("INVALID - jumped cell not occupied")
    elif grid[end] == "#":
        print("INVALID - destination occupied")
    else:
        grid[start] = "."
        grid[over] = "."
        grid[end] = "#"
