print("Stratagem - Steine überspringen")
feld = [["X", ".", "X", "X"],
        ["X", "X", "X", "X"],
        ["X", "X", "X", "X"],
        ["X", "X", "X", "X"]]
while True:
    for z in feld:
        print(" ".join(z))
    start = input("Startfeld (Zeile,Spalte): ").split(",")
    mitte = input("Übersprungenes Feld (Zeile,Spalte): ").split(",")
    z1 = int(start[0])
    s1 = int(start[1])
    z2 = int(mitte[0])
    s2 = int(mitte[1])
    z3 = z2 + z2 - z1
    s3 = s2 + s2 - s1
    if feld[z1][s1] == ".":
        print("Fehler: Startfeld ist leer")
    elif feld[z2][s2] == ".":
        print("Fehler: kein Stein zum Überspringen")
    elif feld[z3][s3] == "X":
        print("Fehler: Zielfeld ist besetzt")
    else:
        feld[z1][s1] = "."
        feld[z2][s2] = "."
        feld[z3][s3] = "X"
