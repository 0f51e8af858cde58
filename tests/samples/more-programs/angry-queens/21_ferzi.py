# Лабораторная 5. Злые ферзи
print("Игра «Злые ферзи».")
print("Расставьте N ферзей на доске N×N так, чтобы они не били друг друга.")
otvet = "да"
while otvet in ("да", "д", "y", "yes"):
    while True:
        try:
            n = int(input("Сколько ферзей (больше 3)? "))
        except ValueError:
            n = 0
        if n > 3:
            break
        print("Неверный ввод")
    doska = [["."] * n for i in range(n)]
    k = 0
    while k < n:
        try:
            a = int(input("Строка: "))
            b = int(input("Столбец: "))
        except ValueError:
            a = b = -1
        if a < 0 or b < 0 or a >= n or b >= n:
            print("Неверный ввод")
            continue
        # ферзи, которые бьют эту клетку
        vragi = []
        for i in range(n):
            for j in range(n):
                if doska[i][j] == "Ф" and (i == a or j == b or abs(i - a) == abs(j - b)):
                    vragi.append((i, j))
        if doska[a][b] == "Ф":
            doska[a][b] = "."
            k -= 1
        elif len(vragi) > 0:
            print("Клетка под боем! Мешает ферзь", vragi[0])
        else:
            doska[a][b] = "Ф"
            k += 1
        print(" ", *range(n))
        for i in range(n):
            print(i, *doska[i], i)
        print(" ", *range(n))
    print("Поздравляем, вы победили!")
    otvet = input("Сыграть ещё раз? да/нет (y/n): ").strip().lower()
