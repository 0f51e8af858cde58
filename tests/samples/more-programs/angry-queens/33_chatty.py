import random
import time

GRUMBLES = [
    "Not safe! Her Majesty refuses to stand there.",
    "No way, another queen is glaring at that square.",
    "That square is under attack, so she stays in your hand.",
]
SYMBOLS = {"*": "   ", "Q": " Q "}

who = input("First things first, what's your name? ").strip() or "stranger"
for letter in "Welcome to Angry Queens, " + who + "!\n":
    print(letter, end="", flush=True)
    time.sleep(0.01)
print("Put N queens on the board so that none can attack another.")
print("They attack along rows, columns and diagonals.")

playing = True
while playing:
    answer = input("So, how many queens can you handle? (more than 3) ")
    is_number = answer.strip().isdigit()
    if not is_number or int(answer) <= 3:
        print("Come on, a number bigger than 3.")
        continue
    n = int(answer)
    board = [["*" for c in range(n)] for r in range(n)]
    placed = 0
    border = "   " + "+---" * n + "+"
    header = "   " + "".join("  " + str(c) + " " for c in range(n))
    while placed < n:
        answer = input("Where to, " + who + "? (row column) ")
        for junk in "(),":
            answer = answer.replace(junk, " ")
        try:
            row, col = map(int, answer.split())
            in_range = 0 <= row < n and 0 <= col < n
        except ValueError:
            in_range = False
        if not in_range:
            print("Hmm, I need two numbers from 0 to", n - 1)
            continue
        removing = board[row][col] == "Q"
        checks = {"row": False, "col": False, "diag": False}
        for r in range(n):
            for c in range(n):
                if board[r][c] == "Q":
                    checks["row"] |= r == row
                    checks["col"] |= c == col
                    checks["diag"] |= abs(r - row) == abs(c - col)
        if removing:
            board[row][col] = "*"
            placed -= 1
            print("Off she goes.")
        elif True in checks.values():
            print(random.choice(GRUMBLES))
        else:
            board[row][col] = "Q"
            placed += 1
        print(header)
        for r in range(n):
            print(border)
            print(str(r).rjust(2), "|" + "|".join(SYMBOLS[s] for s in board[r]) + "|")
        print(border)
    print("You won, " + who + "! The kingdom is calm.")
    answer = ""
    while answer not in ("yes", "no"):
        answer = input("Fancy another? Type yes or no: ").strip().lower()
    playing = answer == "yes"
quit()
