import sys

LIGHT = "\033[47;30m"
DARK = "\033[100;97m"
RESET = "\033[0m"
out = sys.stdout

out.write("ANGRY QUEENS\n")
out.write("Arrange N queens on an N by N board. No shared rows, columns or diagonals.\n")
while True:
    n = -1
    while n < 4:
        out.write("Board size (minimum 4)?\n")
        out.flush()
        text = sys.stdin.readline()
        if text == "":
            sys.exit()
        if text.strip().isdigit():
            n = int(text)
    cells = [["." for _ in range(n)] for _ in range(n)]
    used = 0
    out.write("Type a row and a column, separated by a space.\n")
    out.flush()
    for text in sys.stdin:
        words = text.split()
        if len(words) != 2 or not all(w.isdigit() and int(w) < n for w in words):
            out.write("Bad coordinates. Type a row and a column.\n")
            out.flush()
            continue
        r, c = int(words[0]), int(words[1])
        # everything this square can see
        across = cells[r][:]
        down = [cells[i][c] for i in range(n)]
        back = [cells[i][c - r + i] for i in range(n) if 0 <= c - r + i < n]
        forward = [cells[i][c + r - i] for i in range(n) if 0 <= c + r - i < n]
        if cells[r][c] == "Q":
            cells[r][c] = "."
            used -= 1
        elif "Q" in across + down + back + forward:
            out.write("\033[31mThat square is under attack.\033[0m\n")
        else:
            cells[r][c] = "Q"
            used += 1
        for i in range(n):
            for j in range(n):
                shade = DARK if (i + j) % 2 else LIGHT
                out.write(shade + " " + cells[i][j] + " " + RESET)
            out.write("\n")
        if used == n:
            break
        out.write("Next row and column?\n")
        out.flush()
    else:
        sys.exit()
    out.write("Solved. Well done!\nNew game? (y/n)\n")
    out.flush()
    if not sys.stdin.readline().lower().startswith("y"):
        break
