# Wściekłe hetmany
print("Witaj w grze Wściekłe Hetmany!")
print("Ustaw N hetmanów na planszy tak, aby żaden nie atakował innego.")
while True:
    n = 0
    while n <= 3:
        napis = input("Podaj liczbę hetmanów (>3): ")
        if napis.isdigit():
            n = int(napis)
    plansza = [["#"] * n for i in range(n)]
    ile = 0
    while ile < n:
        dane = input("Podaj wiersz i kolumnę (np. 0 1): ").split()
        if len(dane) != 2 or not all(d.isdigit() and int(d) < n for d in dane):
            print("Błędne dane")
            continue
        w, k = int(dane[0]), int(dane[1])
        if plansza[w][k] == "H":
            plansza[w][k] = "#"
            ile -= 1
        else:
            wolne = True
            for i in range(n):
                for j in range(n):
                    if plansza[i][j] == "H" and (i == w or j == k or abs(i - w) == abs(j - k)):
                        wolne = False
            if wolne:
                plansza[w][k] = "H"
                ile += 1
            else:
                print("To pole jest atakowane!")
        for wiersz in plansza:
            print(" ".join(wiersz))
    print("Gratulacje, wygrana!")
    odp = input("Jeszcze raz? (t/n): ").lower
    if odp != "t":
        break
print("Koniec gry")
