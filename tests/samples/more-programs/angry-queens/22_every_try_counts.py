import random

cheers = ["Nice.", "Good one.", "Looking good.", "Smart."]
print("*" * 40)
print("ANGRY QUEENS".center(40))
print("*" * 40)
print("Seat every queen where no other queen can attack her.")
keep_going = True
while keep_going:
    n_queens = 0
    while n_queens < 4:
        try:
            n_queens = int(input("Queens to seat (4 or more) >> "))
        except ValueError:
            print("Whole numbers please.")
    hall = [["*"] * n_queens for _ in range(n_queens)]
    seated = 0
    while seated < n_queens:
        try:
            row, col = [int(w) for w in input("Row, then column, on one line >> ").split()]
        except ValueError:
            print("Two whole numbers please.")
            continue
        if row >= n_queens or col >= n_queens or row < 0 or col < 0:
            print("There is no such seat.")
            continue
        if hall[row][col] == "Q":
            hall[row][col] = "*"
            seated -= 1
        else:
            fight = False
            for y in range(n_queens):
                for x in range(n_queens):
                    if hall[y][x] == "Q" and (y == row or x == col or abs(y - row) == abs(x - col)):
                        fight = True
            if fight:
                print("Not safe, that would start a fight.")
            else:
                hall[row][col] = "Q"
                print(random.choice(cheers))
            seated += 1
        for y in hall:
            print("    " + "   ".join(y))
    print("Everyone is seated. You win!")
    keep_going = input("Go again? (y/n) >> ") in ["y", "Y"]
