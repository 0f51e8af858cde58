import random

cells = ["O"] * 15 + ["."]
random.shuffle(cells)
board = [cells[i:i + 4] for i in (0, 4, 8, 12)]


def show():
    for line in board:
        print("   ".join(line))


def play(text):
    """Make the move and return True, or return False if it is not allowed."""
    words = text.split()
    if len(words) != 4 or any(w not in ("0", "1", "2", "3") for w in words):
        return False
    r, c, jr, jc = map(int, words)
    lr, lc = 2 * jr - r, 2 * jc - c
    if abs(r - jr) + abs(c - jc) != 1 or lr not in range(4) or lc not in range(4):
        return False
    if board[r][c] + board[jr][jc] + board[lr][lc] != "OO.":
        return False
    board[r][c], board[jr][jc], board[lr][lc] = "..O"
    return True


print("Stratagem. A move is: start row, start column, jumped row, jumped column.")
show()
move = input("First move (4 numbers, q to quit): ")
while move.strip() != "q":
    if play(move):
        show()
        move = input("Next move (4 numbers, q to quit): ")
    else:
        move = input("That move is invalid. Try a different one: ")
print("Goodbye")
