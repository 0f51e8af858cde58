import os
import random
import time

random.seed(str(os.getpid()) + str(time.time_ns())[::-1])     # extra random
board = [[True for c in range(4)] for r in range(4)]
board[int(random.random() * 4)][int(random.random() * 4)] = False
good = 0
bad = 0

print("Stratagem. True means there is a piece in the cell.")
while True:
    stats = [f"pieces left: {sum(map(sum, board))}",
             f"valid moves: {good}",
             f"invalid moves: {bad}",
             f"accuracy: {100 * good // max(1, good + bad)}%"]
    for line, stat in zip(board, stats):
        print("".join(str(x).ljust(7) for x in line), "||", stat)

    answers = [input(q) for q in ("From row: ", "From column: ", "Over row: ", "Over column: ")]
    try:
        r, c, r2, c2 = [int(x) for x in answers]
    except ValueError:
        print("Error! Numbers only.")
        bad += 1
        continue
    r3, c3 = 2 * r2 - r, 2 * c2 - c
    # collect everything that is wrong with the move
    wrong = []
    if r != r2 and c != c2:
        wrong.append("not horizontal or vertical")
    if max(abs(r - r2), abs(c - c2)) != 1:
        wrong.append("not adjacent")
    for name, y, x, wanted in (("start", r, c, True), ("jumped", r2, c2, True), ("destination", r3, c3, False)):
        if y not in range(4) or x not in range(4):
            wrong.append(name + " cell off the board")
        elif board[y][x] != wanted:
            wrong.append(name + (" cell empty" if wanted else " cell occupied"))
    if wrong:
        print("Error! " + "; ".join(wrong))
        bad += 1
    else:
        board[r][c], board[r2][c2], board[r3][c3] = False, False, True
        good += 1
