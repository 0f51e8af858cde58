import random
import sys

hole = random.getrandbits(4)
state = "x" * hole + "-" + "x" * (15 - hole)


def show():
    for k in (0, 4, 8, 12):
        print(state[k:k + 4])
    print("%d pieces. Next move? (start row, start col, jumped row, jumped col, e.g. 2 0 2 1)" % state.count("x"), flush=True)


show()
for line in sys.stdin:
    try:
        r1, c1, r2, c2 = (int(w) for w in line.split())
    except ValueError:
        print("? four numbers expected")
        show()
        continue
    r3, c3 = 2 * r2 - r1, 2 * c2 - c1
    i, j, k = 4 * r1 + c1, 4 * r2 + c2, 4 * r3 + c3
    inside = {r1, c1, r2, c2, r3, c3} <= {0, 1, 2, 3}
    if inside and (r1 == r2 or c1 == c2) and state[i] + state[j] + state[k] == "xx-":
        letters = list(state)
        letters[i], letters[j], letters[k] = "--x"
        state = "".join(letters)
    else:
        print("? move rejected")
    show()
