from random import randint

b = [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]
b[randint(0, 3)][randint(0, 3)] = 0
print("1 = piece, 0 = empty")
while True:
    for row in b:
        print(*row)
    m = input("enter move as from_row,from_col,over_row,over_col: ").split(",")
    r = int(m[0])
    c = int(m[1])
    r2 = int(m[2])
    c2 = int(m[3])
    r3 = r2 * 2 - r
    c3 = c2 * 2 - c
    ok = True
    for v in [r, c, r2, c2, r3, c3]:
        if v < 0 or v > 3:
            ok = False
    if ok and abs(r - r2) + abs(c - c2) != 1:
        ok = False
    if ok and (b[r][c] == 0 or b[r2][c2] == 0 or b[r3][c3] == 1):
        ok = False
    if ok:
        b[r][c] == 0
        b[r2][c2] = 0
        b[r3][c3] = 1
    else:
        print("bad move")
