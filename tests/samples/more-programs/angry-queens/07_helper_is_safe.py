# Angry Queens
def can_go(b, r, c):
    for i, line in enumerate(b):
        for j, thing in enumerate(line):
            if thing == "Q" and (i == r or j == c or abs(i - r) == abs(j - c)):
                return False
    return True


print("Angry Queens! Place every queen so that none of them can capture another.")
while True:
    amount = input("Queens (4 and up): ")
    if not amount.isdigit() or int(amount) < 4:
        print("Nope.")
        continue
    amount = int(amount)
    b = [list("*" * amount) for i in range(amount)]
    count = 0
    while count < amount:
        try:
            r, c = input("Where? row,col: ").split(",")
            r, c = int(r), int(c)
        except ValueError:
            r = c = -1
        if not (0 <= r < amount and 0 <= c < amount):
            print("That's not on the board.")
            continue
        if b[r][c] == "Q":
            b[r][c] = "*"
            count -= 1
        elif can_go(b, r, c):
            b[r][c] = "Q"
            count += 1
        else:
            print("She'd be captured there.")
        for line in b:
            print(line)
    print("Winner winner!")
    if input("Play again? y/n ") == "n":
        break
