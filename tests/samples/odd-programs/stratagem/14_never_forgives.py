import random

board = [["o"] * 4 for i in range(4)]
board[random.randrange(4)][random.randrange(4)] = " "
valid = True

print("Let's play Stratagem")
while True:
    for line in board:
        print("[" + "][".join(line) + "]")
    v = []
    for name in ["From row", "From column", "Over row", "Over column"]:
        text = input(name + "? ").strip()
        v.append(int(text) if text.isdigit() else -1)
    v.append(2 * v[2] - v[0])
    v.append(2 * v[3] - v[1])

    # the tests from the handout
    for number in v:
        if number < 0 or number > 3:
            valid = False
    if abs(v[0] - v[2]) + abs(v[1] - v[3]) != 1:
        valid = False
    if valid and (board[v[0]][v[1]] == " " or board[v[2]][v[3]] == " " or board[v[4]][v[5]] == "o"):
        valid = False

    if valid:
        board[v[0]][v[1]] = " "
        board[v[2]][v[3]] = " "
        board[v[4]][v[5]] = "o"
    else:
        print("That move is invalid.")
