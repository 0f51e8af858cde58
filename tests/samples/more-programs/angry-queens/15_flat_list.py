print("Angry queens: get N of them on the board with nobody attacking anybody.")
more = "y"
while more[:1] in ("y", "Y"):
    n = 0
    while n <= 3:
        t = input("how many queens (>3)? ")
        n = int(t) if t.isdigit() else 0
    # square (r, c) is number r*n + c
    board = ["*"] * (n * n)
    have = 0
    while have < n:
        t = input("row and col? ").replace(",", " ").split()
        if len(t) != 2 or not (t[0] + t[1]).isdigit() or int(t[0]) >= n or int(t[1]) >= n:
            print("no such square")
            continue
        r = int(t[0])
        c = int(t[1])
        if board[r * n + c] == "Q":
            board[r * n + c] = "*"
            have -= 1
        else:
            clash = False
            for k in range(n * n):
                a, b = divmod(k, n)
                if board[k] == "Q" and (a == r or b == c or abs(a - r) == abs(b - c)):
                    clash = True
            if clash:
                print("can't, she'd be attacked")
            else:
                board[r * n + c] = "Q"
                have += 1
        for k in range(0, n * n, n):
            print(" ".join(board[k:k + n]))
    print("all placed, congrats")
    more = input("one more game? ")
