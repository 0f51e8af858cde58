go = "y"
while go == "y":
    N = int(input("N: "))
    while N <= 3:
        N = int(input("too small, N: "))
    B = [["*"] * N for i in range(N)]
    k = 0
    while k < N:
        r, c = map(int, input("row col: ").split())
        if min(r, c) < 0 or max(r, c) >= N:
            print("out of range")
            continue
        if B[r][c] == "Q":
            B[r][c] = "*"
            k -= 1
        elif any(B[i][j] == "Q" for i in range(N) for j in range(N)
                 if i == r or j == c or i + j == r + c or i - j == r - c):
            print("unsafe")
        else:
            B[r][c] = "Q"
            k += 1
        for x in B:
            print(*x)
    print("you win")
    go = input("again (y/n): ")
