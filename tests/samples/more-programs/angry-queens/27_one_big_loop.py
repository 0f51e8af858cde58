# One loop. "step" says which step of the handout's algorithm comes next.
import re

step = 1
while step != 0:
    if step == 1:
        print("-- Angry Queens --")
        print("Fill the board with N queens, none in line with another in any direction.")
        step = 2
    elif step == 2:
        found = re.fullmatch(r"\s*(\d+)\s*", input("How many queens (over 3)? "))
        if found and int(found.group(1)) > 3:
            n = int(found.group(1))
            step = 3
        else:
            print("That won't work.")
    elif step == 3:
        board = [["+"] * n for _ in range(n)]
        placed = 0
        step = 4
    elif step == 4:
        numbers = re.findall(r"-?\d+", input("Square (row; column)? "))
        if len(numbers) == 2 and all(0 <= int(x) < n for x in numbers):
            row, col = int(numbers[0]), int(numbers[1])
            step = 5
        else:
            print("That won't work.")
    elif step == 5:
        action = "add"
        for r in range(n):
            for c in range(n):
                if board[r][c] == "@" and (r == row or c == col or abs(r - row) == abs(c - col)):
                    action = "refuse"
        if board[row][col] == "@":
            action = "remove"
        if action == "add":
            board[row][col] = "@"
            placed += 1
        elif action == "remove":
            board[row][col] = "+"
            placed -= 1
        else:
            print("A queen guards that square.")
        step = 6
    elif step == 6:
        for r in range(n):
            print("--".join(board[r]))
        print("(%d of %d)" % (placed, n))
        step = 8 if placed == n else 4
    elif step == 8:
        print("Congratulations!")
        step = 2 if input("Play again? [y/N] ").lower() in ("y", "yes") else 0
