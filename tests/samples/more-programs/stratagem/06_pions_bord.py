# Stratagem - projet 1
from random import *

g = [[1] * 4 for i in range(4)]
g[int(random() * 4)][int(random() * 4)] = 0

while True:
    for ligne in g:
        print("|" + "|".join("o" if v == 1 else "_" for v in ligne) + "|")
    try:
        a, b = map(int, input("Départ (ligne colonne) : ").split())
        c, d = map(int, input("Pion sauté (ligne colonne) : ").split())
    except ValueError:
        print("Saisie incorrecte")
        continue
    e = c + (c - a)
    f = d + (d - b)
    if not (0 <= a <= 3 and 0 <= b <= 3 and 0 <= c <= 3 and 0 <= d <= 3):
        print("Coup refusé : case hors du plateau")
    elif not (0 <= e <= 4 and 0 <= f <= 4):
        print("Coup refusé : arrivée hors du plateau")
    elif a != c and b != d:
        print("Coup refusé : pas de diagonale")
    elif abs(a - c) + abs(b - d) != 1:
        print("Coup refusé : cases non voisines")
    elif g[a][b] == 0:
        print("Coup refusé : départ vide")
    elif g[c][d] == 0:
        print("Coup refusé : rien à sauter")
    elif g[e][f] == 1:
        print("Coup refusé : arrivée occupée")
    else:
        g[a][b], g[c][d], g[e][f] = 0, 0, 1
