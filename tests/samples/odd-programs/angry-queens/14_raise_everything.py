print("Angry Queens: arrange N queens on an N by N board so that none attacks another.")
print("Like x and y in maths, I ask for the column first and then the row. Both start at 0.")
try:
    while True:
        try:
            n = int(input("Number of queens? "))
            if n <= 3:
                raise ValueError
        except ValueError:
            print("Invalid. A whole number over 3, please.")
            continue
        board = [["*"] * n for y in range(n)]
        placed = 0
        while placed < n:
            try:
                x = int(input("Column? "))
                y = int(input("Row? "))
                if x < 0 or y < 0:
                    raise IndexError
                here = board[y][x]
            except (ValueError, IndexError):
                print("Invalid. That is not a square.")
                continue
            try:
                if here == "Q":
                    board[y][x] = "*"
                    placed -= 1
                    continue
                for j in range(n):
                    for i in range(n):
                        if board[j][i] == "Q":
                            if j == y:
                                raise RuntimeError("row")
                            if i == x:
                                raise RuntimeError("column")
                            if abs((j - y) / (i - x)) == 1:     # gradient
                                raise RuntimeError("diagonal")
                board[y][x] = "Q"
                placed += 1
            except RuntimeError as why:
                print("Not safe: there is a queen in that", why)
            finally:
                for line in board:
                    print(*line, sep="  ")
        print("Congratulations, you win.")
        if input("Play again (y/n)? ").strip().lower() != "y":
            raise StopIteration
except StopIteration:
    print("Thanks for playing.")
