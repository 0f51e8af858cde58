print("Angry Queens - by group 12")
print("Rules: one queen per row, one per column, and never two on a diagonal.")
stop = False
while not stop:
    n = 1
    while n < 4:
        try:
            n = int(input("Enter n (number of queens, n>=4): "))
        except Exception:
            print("bad input")
    arr = [["0"] * n for i in range(n)]
    cnt = 0
    while cnt != n:
        try:
            a, b = input("Enter row and column: ").split()
            a = int(a)
            b = int(b)
        except ValueError:
            a = n
        if a < 0 or a >= n or b < 0 or b >= n:
            print("bad input")
            continue
        if arr[a][b] == "1":
            arr[a][b] = "0"
            cnt -= 1
        else:
            hit = "1" in arr[a] or "1" in [line[b] for line in arr]
            # up left
            for i, j in zip(range(a, -1, -1), range(b, -1, -1)):
                hit = hit or arr[i][j] == "1"
            # up right
            for i, j in zip(range(a, -1, -1), range(b, n)):
                hit = hit or arr[i][j] == "1"
            # down right
            for i, j in zip(range(a, n), range(b, n)):
                hit = hit or arr[i][j] == "1"
            # down left
            for i, j in zip(range(a, n), range(b, -1)):
                hit = hit or arr[i][j] == "1"
            if hit:
                print("cell is not safe")
            else:
                arr[a][b] = "1"
                cnt += 1
        for line in arr:
            print(" ".join(line))
    print("Success! You placed all queens.")
    stop = input("Continue? (y/n): ") == "n"
