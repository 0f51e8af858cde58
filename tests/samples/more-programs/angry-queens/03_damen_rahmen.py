# Aufgabe 3: Wütende Damen
import sys

print("Willkommen bei den wütenden Damen!")
print("Stelle N Damen so auf ein NxN-Brett, dass keine eine andere schlagen kann.")
name = input("Wie heißt du? ")

while True:
    try:
        n = int(input("Anzahl der Damen (mindestens 4): "))
    except ValueError:
        n = 0
    if n < 4:
        print("Ungültige Eingabe.")
        continue
    brett = [[" "] * n for _ in range(n)]
    anzahl = 0
    while True:
        # Brett zeichnen
        print("    " + "   ".join(str(s) for s in range(n)))
        print("  ┌" + "───┬" * (n - 1) + "───┐")
        for z in range(n):
            print(z, "│ " + " │ ".join(brett[z]) + " │")
            if z < n - 1:
                print("  ├" + "───┼" * (n - 1) + "───┤")
        print("  └" + "───┴" * (n - 1) + "───┘")
        if anzahl == n:
            break
        while True:
            try:
                zeile, spalte = [int(t) for t in input(name + ", dein Zug (Zeile,Spalte): ").split(",")]
                if zeile in range(n) and spalte in range(n):
                    break
            except ValueError:
                pass
            print("Ungültige Eingabe.")
        if brett[zeile][spalte] == "D":
            brett[zeile][spalte] = " "
            anzahl -= 1
            continue
        for z in range(n):
            if "D" in brett[z]:
                s = brett[z].index("D")
                if z == zeile or s == spalte or abs(z - zeile) == abs(s - spalte):
                    print("Dieses Feld ist bedroht!")
                    break
        else:
            brett[zeile][spalte] = "D"
            anzahl += 1
    print("Glückwunsch,", name + "! Du hast gewonnen.")
    if input("Noch einmal? (j/n) ") != "j":
        sys.exit(0)
