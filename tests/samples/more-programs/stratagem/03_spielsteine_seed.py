# Stratagem, Blatt 1
import random

random.seed(42)
feld = [["X" for s in range(4)] for z in range(4)]
feld[random.randint(0, 3)][random.randint(0, 3)] = " "

while True:
    print("    0   1   2   3")
    print("  ╔═══╦═══╦═══╦═══╗")
    for z in range(4):
        print(z, "║ " + " ║ ".join(feld[z]) + " ║")
        print("  ╠═══╬═══╬═══╬═══╣" if z < 3 else "  ╚═══╩═══╩═══╩═══╝")
    try:
        z1 = int(input("Start Zeile: "))
        s1 = int(input("Start Spalte: "))
        z2 = int(input("Über Zeile: "))
        s2 = int(input("Über Spalte: "))
    except ValueError:
        print("Fehler: bitte nur Zahlen")
        continue
    z3 = z2 + z2 - z1
    s3 = s2 + s2 - s1
    if min(z1, s1, z2, s2, z3, s3) < 0 or max(z1, s1, z2, s2, z3, s3) > 3:
        print("Fehler: außerhalb des Bretts")
    elif abs(z1 - z2) + abs(s1 - s2) != 1:
        print("Fehler: nur waagerecht oder senkrecht über einen Nachbarn")
    elif feld[z1][s1] == " " or feld[z2][s2] == " ":
        print("Fehler: dort steht kein Stein")
    elif feld[z3][s3] == "X":
        print("Fehler: das Ziel ist besetzt")
    else:
        feld[z1][s1] = " "
        feld[z2][s2] = " "
        feld[z3][s3] = "X"
