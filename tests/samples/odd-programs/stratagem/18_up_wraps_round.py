import random


def number(what):
    text = input(what + ": ").strip()
    while text not in ["0", "1", "2", "3"]:
        text = input("Invalid, 0 to 3 only. " + what + ": ").strip()
    return int(text)


NAMES = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
board = [["*"] * 4 for i in range(4)]
board[random.randrange(4)][random.randrange(4)] = "."

print("Stratagem")
while True:
    for i in range(4):
        print(i, "|", " ".join(board[i]), "|", i)
    r, c = number("From row"), number("From column")
    r2, c2 = number("Over row"), number("Over column")
    way = NAMES.get((r2 - r, c2 - c))
    r3, c3 = 2 * r2 - r, 2 * c2 - c
    if way is None:
        print("Invalid: that is not one step up, down, left or right.")
    elif way == "down" and r3 > 3 or way == "right" and c3 > 3 or way == "left" and c3 < 0:
        print("Invalid: you would jump off the board.")
    elif board[r][c] == "." or board[r2][c2] == ".":
        print("Invalid: you need two pieces.")
    elif board[r3][c3] == "*":
        print("Invalid: the landing cell is taken.")
    else:
        board[r][c] = board[r2][c2] = "."
        board[r3][c3] = "*"
        print("Jumped " + way + ".")
