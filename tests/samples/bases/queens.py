"""Angry Queens.

The player places N queens on an N x N board so that no two share a row,
a column or a diagonal. Choosing a square that holds a queen removes her.
"""

# Step 1: introduce the game
print("Welcome to the Angry Queens Game!")
print("The goal of this game is to place N Angry Queens on an")
print("N x N game board so the Queens cannot attack each other.")
print("Two Angry Queens cannot occupy the same row, column, or")
print("diagonal on the game board.")

answer = "y"
while answer == "y" or answer == "yes":
    # Step 2: ask for the number of queens until it is valid
    n = 0
    while n <= 3:
        print("Specify the number of Angry Queens, must be > 3")
        try:
            n = int(input())
        except ValueError:
            n = 0
        if n <= 3:
            print("Your entry was invalid, try again.")

    # Step 3: build an empty board, with a new list for each row
    board = []
    for r in range(n):
        board.append(["*"] * n)
    placed = 0
    print("To remove an Angry Queen from the board,")
    print("just specify its row and column position.")

    # Step 7: repeat steps 4 to 6 until every queen is placed
    while placed < n:
        # Step 4: ask for a position until it is on the board
        valid = False
        while not valid:
            print("Enter a row and column position for the next Angry Queen.")
            print("Must be >= 0 and <", n)
            try:
                row_text, col_text = input().split()
                row = int(row_text)
                col = int(col_text)
                valid = 0 <= row < n and 0 <= col < n
            except ValueError:
                valid = False
            if not valid:
                print("Your entry was invalid, try again.")

        # Step 5: remove the queen that is there, or place one if it is safe
        if board[row][col] == "Q":
            board[row][col] = "*"
            placed -= 1
        else:
            safe = True

            # Scan the row and the column
            for i in range(n):
                if board[row][i] == "Q" or board[i][col] == "Q":
                    safe = False

            # Walk each of the four diagonal directions to the edge
            for row_step in [-1, 1]:
                for col_step in [-1, 1]:
                    r = row + row_step
                    c = col + col_step
                    while 0 <= r < n and 0 <= c < n:
                        if board[r][c] == "Q":
                            safe = False
                        r += row_step
                        c += col_step

            if safe:
                board[row][col] = "Q"
                placed += 1
            else:
                print("It is not safe to place a queen there!")

        # Step 6: display the board
        for r in range(n):
            print(" ".join(board[r]))

    # Step 8: congratulate the player, and offer another game
    print("Awesome! You won!")
    answer = ""
    while answer not in ["y", "yes", "n", "no"]:
        answer = input("Do you want to play again? y or n:").strip().lower()
