"""Angry Queens. Everything is inside main, as my editor's template has it."""


def main():
    print("This is the Angry Queens game.")
    print("Place N queens so that no row, column or diagonal holds two of them.")
    response = "yes"
    while response.startswith("y"):
        text = input("Total queens (more than 3): ")
        while not text.isdigit() or int(text) <= 3:
            text = input("Invalid. Total queens (more than 3): ")
        total = int(text)
        board = [["*"] * total for _ in range(total)]
        count = 0
        while count < total:
            first = input("Row index: ")
            second = input("Column index: ")
            allowed = [str(k) for k in range(total)]
            if first not in allowed or second not in allowed:
                print("Invalid position.")
                continue
            row, col = int(first), int(second)
            attackers = sum(
                board[i][j] == "Q"
                for i in range(total)
                for j in range(total)
                if i == row or j == col or abs(i - row) == abs(j - col)
            )
            if board[row][col] == "Q":
                board[row][col] = "*"
                count -= 1
            elif attackers:
                print("Position is unsafe.")
            else:
                board[row][col] = "Q"
                count += 1
            for line in board:
                print("|".join(line))
        print("You have won the game.")
        response = input("Play another? (yes/no): ").lower()


if __name__ == "__main__":
    main()
