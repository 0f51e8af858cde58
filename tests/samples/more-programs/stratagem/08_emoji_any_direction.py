import random

FULL = "🔴"
HOLE = "⚪"
board = [[FULL for x in range(4)] for y in range(4)]
y, x = divmod(random.randint(0, 15), 4)
board[y][x] = HOLE
print("✨ Stratagem ✨ rows and columns are 0 to 3")

while True:
    print("\n".join(" ".join(row) for row in board))
    try:
        y1, x1 = map(int, input("Which piece moves? (row, col) ").strip("() ").split(","))
        y2, x2 = map(int, input("Which piece does it jump? (row, col) ").strip("() ").split(","))
    except ValueError:
        print("❌ Type it like (1, 2)")
        continue
    dy = y2 - y1
    dx = x2 - x1
    if not all(0 <= v < 4 for v in [y1, x1, y2, x2]):
        print("❌ Not on the board")
    elif not all(0 <= v < 4 for v in [y2 + dy, x2 + dx]):
        print("❌ You'd fly off the edge")
    elif dy == 0 and dx == 0:
        print("❌ Go across or down")
    elif abs(dy) > 1 or abs(dx) > 1:
        print("❌ Too far away")
    elif board[y1][x1] == HOLE:
        print("❌ No piece there")
    elif board[y2][x2] == HOLE:
        print("❌ Nothing to jump")
    elif board[y2 + dy][x2 + dx] == FULL:
        print("❌ Landing spot is taken")
    else:
        board[y1][x1] = HOLE
        board[y2][x2] = HOLE
        board[y2 + dy][x2 + dx] = FULL
        print("✅ Nice jump!")
