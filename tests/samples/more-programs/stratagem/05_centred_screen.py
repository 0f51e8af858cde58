# Stratagem with the board in the middle of the screen and messages at the bottom
import os
import random
import time

CYAN = "\033[96m"
END = "\033[0m"
MARGIN = " " * 30
cells = ["**"] * 15 + ["--"]
random.shuffle(cells)
board = [cells[0:4], cells[4:8], cells[8:12], cells[12:16]]


def draw(message):
    os.system("cls" if os.name == "nt" else "clear")
    print("\n\n" + MARGIN + "    0    1    2    3")
    for r in range(4):
        print(MARGIN + str(r) + "   " + "   ".join(board[r]).replace("**", CYAN + "**" + END))
        print()
    print(message)


def problem(r, c, jr, jc):
    for value in (r, c, jr, jc):
        if value < 0 or value > 3:
            return "Coordinates go from 0 to 3."
    if not (0 <= 2 * jr - r <= 3 and 0 <= 2 * jc - c <= 3):
        return "The piece would leave the board."
    if r != jr and c != jc:
        return "Moves go along a row or a column."
    if abs(r - jr) + abs(c - jc) != 1:
        return "You can only jump a neighbour."
    if board[r][c] == "--":
        return "There is no piece to move."
    if board[jr][jc] == "--":
        return "There is no piece to jump."
    if board[2 * jr - r][2 * jc - c] == "**":
        return "The landing cell is full."
    return ""


print("Stratagem: remove as many pieces as you can.")
input("Press Enter to start")
turn = 1
message = ""
while True:
    draw(message)
    print("Move number", str(turn) + ":")
    try:
        r, c = map(int, input("From position (row first, then column) > ").split())
        jr, jc = map(int, input("Over position (row first, then column) > ").split())
    except ValueError:
        message = "Type two numbers."
        continue
    message = problem(r, c, jr, jc)
    if message == "":
        board[r][c] = board[jr][jc] = "--"
        board[2 * jr - r][2 * jc - c] = "**"
        turn += 1
    time.sleep(0.25)
