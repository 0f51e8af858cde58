# Proyecto 1: Stratagem
from random import randrange


def mostrar(t):
    print("\n    0   1   2   3")
    for i, fila in enumerate(t):
        print(i, " ", "   ".join("●" if x else "○" for x in fila))


def pedir(texto):
    while True:
        try:
            f, c = input(texto).split(",")
            return int(f), int(c)
        except ValueError:
            print("Escribe dos números separados por una coma.")


tablero = [[True] * 4 for _ in range(4)]
hueco = randrange(16)
tablero[hueco // 4][hueco % 4] = False
while True:
    mostrar(tablero)
    f1, c1 = pedir("Ficha que salta (fila,columna): ")
    f2, c2 = pedir("Ficha saltada (fila,columna): ")
    f3, c3 = 2 * f2 - f1, 2 * c2 - c1
    if any(v not in range(4) for v in (f1, c1, f2, c2)):
        print("Esa casilla no existe.")
    elif abs(f1 - f2) + abs(c1 - c2) != 1:
        print("Las fichas deben ser vecinas en horizontal o vertical.")
    elif f3 not in range(4) or c3 not in range(4):
        print("Caerías fuera del tablero.")
    elif not tablero[f1][c1] or not tablero[f2][c2]:
        print("Falta una de las dos fichas.")
    elif tablero[f3][c3]:
        print("El destino está ocupado.")
    else:
        tablero[f1][c1] = tablero[f2][c2] = False
        tablero[f3][c3] = True
