# Stratagem
import random

PIENA = "[*]"
VUOTA = "[ ]"
t = [[PIENA] * 4 for i in range(4)]
vuota = random.randint(1, 16) - 1
t[vuota // 4][vuota % 4] = VUOTA

while True:
    print("   0  1  2  3")
    for i in range(4):
        print(i, "".join(t[i]))
    try:
        r, c = [int(x) for x in input("Pedina da muovere (riga colonna): ").split()]
        rs, cs = [int(x) for x in input("Pedina da saltare (riga colonna): ").split()]
    except ValueError:
        print("Errore: servono due numeri")
        continue
    ra = 2 * rs - r
    ca = 2 * cs - c
    if min(r, c, rs, cs) < 0 or max(r, c, rs, cs) > 3:
        print("Errore: coordinate fuori dalla tavola")
    elif min(ra, ca) < 0 or max(ra, ca) > 3:
        print("Errore: arrivo fuori dalla tavola")
    elif abs(r - rs) + abs(c - cs) != 1:
        print("Errore: le caselle devono essere vicine, non in diagonale")
    elif not t[r][c]:
        print("Errore: la partenza è vuota")
    elif t[rs][cs] == VUOTA:
        print("Errore: niente da saltare")
    elif t[ra][ca] == PIENA:
        print("Errore: arrivo occupato")
    else:
        t[r][c] = VUOTA
        t[rs][cs] = VUOTA
        t[ra][ca] = PIENA
