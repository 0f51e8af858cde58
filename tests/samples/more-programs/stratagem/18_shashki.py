# Стратагема
import random
import re

pole = [["Ш"] * 4 for _ in range(4)]
i, j = random.choices(range(4), k=2)
pole[i][j] = "_"
hod = 1
while True:
    print("\033[2J\033[H", end="")
    print("Ход", hod)
    for i in range(4):
        print(f"{i}) " + " ".join(pole[i]))
    print("   0 1 2 3")
    while True:
        chisla = re.findall(r"-?\d+", input("Откуда и через какую клетку (четыре числа, например 2 0 2 1): "))
        if len(chisla) != 4:
            print("Нужно четыре числа")
            continue
        a, b, c, d = map(int, chisla)
        x, y = 2 * c - a, 2 * d - b
        if not all(0 <= v <= 3 for v in (a, b, c, d, x, y)):
            print("Нельзя: выход за доску")
        elif (a - c) ** 2 + (b - d) ** 2 != 1:
            print("Нельзя: клетки не соседние")
        elif "_" in (pole[a][b], pole[c][d]):
            print("Нельзя: там нет шашки")
        elif pole[x][y] != "_":
            print("Нельзя: клетка занята")
        else:
            break
    pole[a][b] = pole[c][d] = "_"
    pole[x][y] = "Ш"
    hod += 1
