print("Benvenuto! Metti N regine sulla scacchiera senza che si attacchino.")
n = int(input("Quante regine vuoi? "))
while n <= 3:
    n = int(input("Troppo poche. Quante regine vuoi? "))
scacchiera = [["*" for a in range(n)] for b in range(n)]
messe = 0
riga = int(input("Riga: "))
colonna = int(input("Colonna: "))
while messe < n:
    if scacchiera[riga][colonna] == "Q":
        scacchiera[riga][colonna] = "*"
        messe = messe - 1
    else:
        scacchiera[riga][colonna] = "Q"
        messe = messe + 1
    for a in scacchiera:
        print(" ".join(a))
    print()
print("Hai vinto!")
