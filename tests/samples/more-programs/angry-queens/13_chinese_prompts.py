# 愤怒的皇后
print("欢迎来到愤怒的皇后游戏！")
print("请在 N×N 的棋盘上放 N 个皇后，任意两个不能同行、同列或同一斜线。")
while True:
    s = input("请输入皇后数量（大于3）：")
    if not s.isdigit() or int(s) <= 3:
        print("输入有误，请重新输入")
        continue
    n = int(s)
    qipan = [["□" for j in range(n)] for i in range(n)]
    num = 0
    while num < n:
        lst = input("请输入行号和列号，用空格隔开：").split()
        if len(lst) != 2 or not lst[0].isdigit() or not lst[1].isdigit():
            print("输入有误，请重新输入")
            continue
        x, y = int(lst[0]), int(lst[1])
        if x >= n or y >= n:
            print("超出范围，请重新输入")
            continue
        if qipan[x][y] == "■":
            qipan[x][y] = "□"
            num -= 1
        else:
            flag = 0
            for i in range(n):
                for j in range(n):
                    if qipan[i][j] == "■" and (i == x or j == y or i + j == x + y or i - j == x - y):
                        flag = 1
            if flag == 0:
                qipan[x][y] = "■"
                num += 1
            else:
                print("这个位置不安全！")
        for i in range(n):
            print("".join(qipan[i]))
    print("恭喜你，成功了！")
    if input("再玩一次吗？(y/n)：") != "y":
        exit()
