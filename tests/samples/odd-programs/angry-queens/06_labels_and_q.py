print("~ Angry Queens ~")
print("Seat N queens on an N x N board. No sharing rows, columns or diagonals!")

while True:
    n = 0
    placed = 0
    gave_up = False
    while n == 0 or placed < n:
        # the same input line does all the asking
        got = []
        for label in (["number of queens"] if n == 0 else ["row", "column"]):
            while True:
                reply = input("Enter the " + label + " (q to quit): ").strip().lower()
                if reply == "q":
                    gave_up = True
                    break
                if reply.isdigit() and (int(reply) > 3 if n == 0 else int(reply) < n):
                    got.append(int(reply))
                    break
                print("Bad " + label + ", it must be", "above 3." if n == 0 else f"0 to {n - 1}.")
            if gave_up:
                break
        if gave_up:
            break

        if n == 0:
            n = got[0]
            board = [["*"] * n for i in range(n)]
        else:
            row, col = got
            seen = ""
            for k in range(n):
                seen += board[row][k] + board[k][col]
                if 0 <= col - row + k < n:
                    seen += board[k][col - row + k]
                if 0 <= col + row - k < n:
                    seen += board[k][col + row - k]
            if board[row][col] == "Q":
                board[row][col] = "*"
                placed -= 1
            elif "Q" in seen:
                print("Not safe!")
            else:
                board[row][col] = "Q"
                placed += 1
        for line in board:
            print("".join(line))

    print("Better luck next time." if gave_up else "You win! Congratulations!")
    if input("Play again? [y/n] ").strip().lower() != "y":
        break
