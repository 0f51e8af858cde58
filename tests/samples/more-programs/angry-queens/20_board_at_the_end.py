print("Hello and welcome to angry queens")
print("Put down the queens so they cant attack each other (rows, columns, diagonals)")
ans = "y"
while ans == "y":
    q = int(input("how many queens do you want "))
    while q <= 3:
        print("has to be bigger than 3")
        q = int(input("how many queens do you want "))
    table = [["*" for a in range(q)] for b in range(q)]
    good = 0
    while good < q:
        x = int(input("what row "))
        y = int(input("what column "))
        while x < 0 or y < 0 or x > q - 1 or y > q - 1:
            print("not on the board")
            x = int(input("what row "))
            y = int(input("what column "))
        bad = False
        for a in range(q):
            for b in range(q):
                if table[a][b] == "Q" and (a == x or b == y or abs(a - x) == abs(b - y)):
                    bad = True
        if table[x][y] == "Q":
            table[x][y] = "*"
            good = good - 1
            print("queen removed")
        elif bad:
            print("not safe")
        else:
            table[x][y] = "Q"
            good = good + 1
            print("queen added")
    # show the board
    for a in range(q):
        print(" ".join(table[a]))
    print("good job you won")
    ans = input("play again y or n ")
