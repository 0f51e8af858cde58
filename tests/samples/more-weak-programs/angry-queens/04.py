print("Kızgın Vezirler oyununa hoş geldiniz.")
print("N veziri, birbirini tehdit etmeyecek şekilde N x N tahtaya yerleştirin.")
n = int(input("Vezir sayısı: "))
while n < 4:
    print("3'ten büyük olmalı")
    n = int(input("Vezir sayısı: "))
sayac = 0
while sayac < n:
    tahta = [["*"] * n for i in range(n)]
    satir = int(input("Satır: "))
    sutun = int(input("Sütun: "))
    if satir < 0 or satir >= n or sutun < 0 or sutun >= n:
        print("Geçersiz konum")
        continue
    guvenli = True
    for i in range(n):
        if tahta[satir][i] == "V" or tahta[i][sutun] == "V":
            guvenli = False
    if guvenli:
        tahta[satir][sutun] = "V"
        sayac += 1
    else:
        print("Burası güvenli değil")
    for s in tahta:
        print(" ".join(s))
print("Tebrikler, kazandınız!")
