# Angry Queens. heat[r][c] is how many queens attack that square.
print("Angry Queens: find a home for each queen where the others cannot reach her.")
wish = "y"
while wish == "y":
    word = "0"
    while not word.isdigit() or int(word) < 4:
        word = input("Number of queens (four or more, in digits): ")
    n = int(word)
    board = [["*"] * n for i in range(n)]
    heat = [[0] * n for i in range(n)]
    homes = 0
    while homes < n:
        words = input("Row and column for a queen: ").split()
        if len(words) != 2 or not "".join(words).isdigit() or max(int(words[0]), int(words[1])) >= n:
            print("Please stay on the board.")
            continue
        r, c = int(words[0]), int(words[1])
        if board[r][c] == "Q":
            board[r][c] = "*"
            change = -1
        elif heat[r][c] > 0:
            print("She would not be safe there.")
            change = 0
        else:
            board[r][c] = "Q"
            change = 1
        homes += change
        for i in range(n):
            for j in range(n):
                if i == r or j == c or abs(i - r) == abs(j - c):
                    heat[i][j] += change
        print("=" * (2 * n - 1))
        for i in range(n):
            print(" ".join(board[i]))
        print("=" * (2 * n - 1))
    print("Every queen has a home. Congratulations!")
    wish = input("Shall we play again (y/n)? ").strip().lower()
