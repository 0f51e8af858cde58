# Tugas: Ratu Marah
print("Selamat datang di permainan Ratu Marah")
print("Letakkan N ratu di papan N x N agar tidak saling menyerang")
lagi = "y"
while lagi == "y":
    n = int(input("Masukkan jumlah ratu (> 3) : "))
    while n <= 3:
        n = int(input("Masukkan jumlah ratu (> 3) : "))
    papan = [["*"] * n for i in range(n)]
    jumlah = 0
    while jumlah < n:
        baris = int(input("Masukkan baris : "))
        kolom = int(input("Masukkan kolom : "))
        if baris < 0 or baris >= n or kolom < 0 or kolom >= n:
            print("Posisi tidak valid")
            continue
        aman = True
        for i in range(n):
            for j in range(n):
                if papan[i][j] == "Q" and (i == baris or j == kolom or abs(i - baris) == abs(j - kolom)):
                    aman = False
        if papan[baris][kolom] == "Q":
            papan[baris][kolom] = "*"
            jumlah -= 1
        elif aman:
            papan[baris][kolom] = "Q"
            jumlah += 1
        else:
            print("Posisi tidak aman!")
        for i in papan:
            for j in i:
                print(j, end=" ")
            print("")
    print("Selamat, Anda menang!")
    Lagi = input("Main lagi? (y/n) : ")
