# def is not allowed in this one, so it is all one big loop
from pprint import pprint
from time import sleep

for sentence in ["Angry Queens!", "N queens, N rows, N columns.", "Don't let any two attack each other."]:
    print(sentence)
    sleep(0.3)

while 1:
    try:
        N = int(input("Choose N, bigger than 3:\n> "))
        if N <= 3:
            raise ValueError
    except:
        print("Try again")
        continue
    matrix = [["*" for _ in range(N)] for _ in range(N)]
    score = 0
    while score < N:
        try:
            pos = tuple(map(int, input("Choose a row and column, e.g. 0,1:\n> ").split(",")))
            (r, c) = pos
            if r < 0 or c < 0:
                raise IndexError
            current = matrix[r][c]
        except:
            print("Try again")
            continue
        if current == "Q":
            matrix[r][c] = "*"
            score -= 1
        else:
            sight = ""
            directions = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]]
            for d in directions:
                cursor = [r, c]
                while cursor[0] in range(N) and cursor[1] in range(N):
                    sight += matrix[cursor[0]][cursor[1]]
                    cursor[0] += d[0]
                    cursor[1] += d[1]
            if "Q" in sight:
                print("Blocked by another queen")
            else:
                matrix[r][c] = "Q"
                score += 1
        pprint(matrix, width=5 * N + 5)
    print("GG, you beat it")
    if input("Type q to quit, or anything else to play again:\n> ").lower() == "q":
        break
