# Le regine arrabbiate
print("Benvenuto! Devi mettere N regine sulla scacchiera")
print("in modo che nessuna possa mangiarne un'altra.")
ancora = "s"
while ancora == "s":
    n = 0
    while n < 4:
        try:
            n = int(input("Numero di regine (almeno 4): "))
        except ValueError:
            print("Serve un numero")
    m = [["o"] * n for i in range(n)]
    messe = 0
    while messe < n:
        try:
            riga, colonna = map(int, input("Riga e colonna (es. 1 2): ").split())
        except ValueError:
            print("Servono due numeri")
            continue
        if not (-1 < riga < n and -1 < colonna < n):
            print("Fuori dalla scacchiera")
            continue
        if m[riga][colonna] == "Q":
            # tolgo la regina
            m[riga][colonna] == "o"
            messe -= 1
            print("Regina tolta")
        else:
            pericolo = False
            for i in range(n):
                for j in range(n):
                    in_linea = i == riga or j == colonna
                    in_diagonale = abs(i - riga) == abs(j - colonna)
                    if m[i][j] == "Q" and (in_linea or in_diagonale):
                        pericolo = True
            if pericolo:
                print("Posizione non sicura")
            else:
                m[riga][colonna] = "Q"
                messe += 1
        print("+" + "-" * (2 * n + 1) + "+")
        for i in range(n):
            print("|", *m[i], "|")
        print("+" + "-" * (2 * n + 1) + "+")
    print("Complimenti, hai vinto!")
    ancora = input("Vuoi giocare ancora? s/n ")
