# Kızgın Vezirler ödevi
YESIL = "\x1b[1;32m"
NORMAL = "\x1b[0m"
print("Kızgın Vezirler oyununa hoş geldiniz!")
print("Amaç: N veziri birbirini tehdit etmeyecek şekilde tahtaya yerleştirmek.")
input("Başlamak için Enter'a basın")
devam = "e"
while devam == "e":
    n = int(input("Vezir sayısı (3'ten büyük): "))
    while n <= 3:
        n = int(input("Hatalı! Vezir sayısı (3'ten büyük): "))
    tahta = [["-"] * n for i in range(n)]
    sayac = 0
    while sayac < n:
        satir = int(input("Satır (0-{}): ".format(n - 1)))
        while not 0 <= satir < n:
            satir = int(input("Hatalı! Satır (0-{}): ".format(n - 1)))
        sutun = int(input("Sütun (0-{}): ".format(n - 1)))
        while not 0 <= sutun < n:
            sutun = int(input("Hatalı! Sütun (0-{}): ".format(n - 1)))
        print("\x1b[2J\x1b[H", end="")
        if tahta[satir][sutun] == "V":
            tahta[satir][sutun] = "-"
            sayac -= 1
        else:
            yatay = tahta[satir].count("V")
            dikey = list(zip(*tahta))[sutun].count("V")
            capraz = 0
            for i in range(n):
                fark = abs(satir - i)
                for j in (sutun - fark, sutun + fark):
                    if 0 <= j < n and tahta[i][j] == "V":
                        capraz += 1
            if yatay or dikey or capraz:
                print("Bu kare güvenli değil!")
            else:
                tahta[satir][sutun] = "V"
                sayac += 1
        for sira in tahta:
            print(" ".join(sira).replace("V", YESIL + "V" + NORMAL))
    print("Tebrikler, kazandınız!")
    devam = input("Tekrar oynamak ister misiniz? (e/h): ").lower()
