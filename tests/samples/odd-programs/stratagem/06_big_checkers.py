import secrets

PIECE = [" .--. ", "( ## )", " '--' "]


def draw(board):
    print("     0      1      2      3")
    for r, line in enumerate(board):
        print("  " + "+------" * 4 + "+")
        for k in range(3):
            print(r if k == 1 else " ", "|" + "|".join(PIECE[k] if full else " " * 6 for full in line) + "|")
    print("  " + "+------" * 4 + "+")


def ask(prompt):
    while True:
        try:
            r, c = input(prompt).split()
            return complex(int(r), int(c))      # complex numbers are just 2D vectors
        except ValueError:
            print("Invalid, type a row and a column.")


def look(z):
    if 0 <= z.real <= 3 and 0 <= z.imag <= 3:
        return board[int(z.real)][int(z.imag)]
    return None


board = [[True] * 4 for r in range(4)]
board[secrets.randbelow(4)][secrets.randbelow(4)] = False
draw(board)
while True:
    start = ask("Piece to move (row col): ")
    over = ask("Piece to jump (row col): ")
    path = [start, over, 2 * over - start]
    if abs(over - start) == 1 and [look(z) for z in path] == [True, True, False]:
        for z in path:
            board[int(z.real)][int(z.imag)] = not look(z)
        draw(board)
    else:
        print("That is not a legal jump.")
