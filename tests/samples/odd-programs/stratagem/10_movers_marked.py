import random


def can_jump(r, c, r2, c2):
    r3, c3 = 2 * r2 - r, 2 * c2 - c
    return (all(0 <= v <= 3 for v in (r, c, r2, c2, r3, c3))
            and abs(r - r2) + abs(c - c2) == 1
            and board[r][c] == 1 and board[r2][c2] == 1 and board[r3][c3] == 0)


def can_move(r, c):
    return any(can_jump(r, c, r + a, c + b) for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1)))


def show():
    print("   A0 B1 C2 D3")
    for r in range(4):
        marks = ["O" if can_move(r, c) else ".o"[board[r][c]] for c in range(4)]
        print(str(r) + "  " + "  ".join(marks))
    print("key: O piece that can move, o other piece, . empty")


def read(prompt):
    words = input(prompt).upper().split()
    if len(words) == 2 and words[1] in ("A", "B", "C", "D"):
        words[1] = "ABCD".index(words[1])
    try:
        r, c = map(int, words)
    except ValueError:
        return -1, -1
    return r, c


print("Stratagem. Give a column by its number or its letter.")
again = "y"
while again == "y":
    board = [[1, 1, 1, 1] for r in range(4)]
    board[random.randint(0, 3)][random.randint(0, 3)] = 0
    show()
    while any(can_move(r, c) for r in range(4) for c in range(4)):
        r, c = read("Start row and column: ")
        r2, c2 = read("Jumped row and column: ")
        if can_jump(r, c, r2, c2):
            board[r][c] = board[r2][c2] = 0
            board[2 * r2 - r][2 * c2 - c] = 1
        else:
            print("You can't do that.")
        show()
    print("No moves left. Pieces remaining:", sum(map(sum, board)))
    again = input("New game? (y/n) ").strip().lower()
