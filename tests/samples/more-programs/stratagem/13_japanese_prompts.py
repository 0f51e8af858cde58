# 課題1 ストラタジェム
import random

ban = [["●"] * 4 for i in range(4)]
ban[random.choice(range(4))][random.choice(range(4))] = "・"
print("駒を飛び越えて取るゲームです。Ctrl-Cで終了します。")

while True:
    for gyou in ban:
        print("".join(gyou))
    try:
        a, b = map(int, input("動かす駒の行と列（例 2 0）：").split())
        c, d = map(int, input("飛び越える駒の行と列（例 2 1）：").split())
    except ValueError:
        print("数字を2つ入力してください")
        continue
    if (c - a, d - b) not in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
        print("上下左右の隣の駒しか飛び越えられません")
        continue
    e, f = 2 * c - a, 2 * d - b
    if not (0 <= a < 4 and 0 <= b < 4 and 0 <= e < 4 and 0 <= f < 4):
        print("盤の外です")
        continue
    if ban[a][b] != "●" or ban[c][d] != "●":
        print("そこに駒がありません")
        continue
    if ban[e][f] == "●":
        print("着地点が空いていません")
        continue
    ban[a][b] = "・"
    ban[c][d] = "・"
    ban[e][f] = "●"
