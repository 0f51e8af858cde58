import random


class Screen:
    """My version of Screen.java."""

    def clear(self):
        print("\033[2J", end="")

    def put(self, line, column, text):
        print(f"\033[{line};{column}H{text}", end="", flush=True)

    def ask(self, line, prompt):
        self.put(line, 1, "\033[K")
        return input(prompt)


def set_cell(r, c, full):
    board[r][c] = full
    screen.put(8 + 2 * r, 32 + 5 * c, "**" if full else "--")


screen = Screen()
screen.clear()
screen.put(3, 36, "STRATAGEM")
board = [[None] * 4 for i in range(4)]
empty = divmod(random.randrange(16), 4)
for i in range(4):
    screen.put(6, 32 + 5 * i, i)
    screen.put(8 + 2 * i, 28, i)
    for j in range(4):
        set_cell(i, j, (i, j) != empty)

number = 1
while True:
    screen.put(19, 1, f"\033[JMove number {number}:")
    start = screen.ask(20, "From position (row first, then column) > ")
    over = screen.ask(21, "Over position (row first, then column) > ")
    error = ""
    try:
        r, c = map(int, start.split())
        r2, c2 = map(int, over.split())
        r3, c3 = 2 * r2 - r, 2 * c2 - c
        if not all(0 <= v < 4 for v in (r, c, r2, c2, r3, c3)):
            error = "Invalid move: off the board."
        elif abs(r - r2) + abs(c - c2) != 1:
            error = "Invalid move: jump a neighbour, not diagonally."
        elif not (board[r][c] and board[r2][c2]):
            error = "Invalid move: one of those cells is empty."
        elif board[r3][c3]:
            error = "Invalid move: the destination is occupied."
    except ValueError:
        error = "Invalid move: type two numbers for each position."
    screen.put(17, 1, "\033[K" + error)
    if not error:
        set_cell(r, c, False)
        set_cell(r2, c2, False)
        set_cell(r3, c3, True)
        number += 1
