# Practica 4 - Las reinas furiosas
print("=== LAS REINAS FURIOSAS ===")
print("Coloca N reinas en un tablero de N x N sin que se ataquen.")
print("Una reina ataca en su fila, su columna y sus diagonales.")

seguir = True
while seguir:
    texto = input("¿Cuántas reinas? (más de 3): ")
    while not texto.isdigit() or int(texto) < 4:
        texto = input("No vale. ¿Cuántas reinas? (más de 3): ")
    total = int(texto)
    tablero = [["*" for j in range(total)] for i in range(total)]
    puestas = 0

    while puestas != total:
        f = input("Fila: ").strip()
        c = input("Columna: ").strip()
        if not (f.isdigit() and c.isdigit()) or int(f) >= total or int(c) >= total:
            print("Esa casilla no existe.")
            continue
        f = int(f)
        c = int(c)
        if tablero[f][c] == "R":
            tablero[f][c] = "*"
            puestas = puestas - 1
            print("Reina retirada.")
        else:
            # contamos las reinas que atacan la casilla
            ataques = 0
            for i in range(total):
                for j in range(total):
                    if tablero[i][j] == "R" and (i == f or j == c or abs(i - f) == abs(j - c)):
                        ataques = ataques + 1
            if ataques == 0:
                tablero[f][c] = "R"
                puestas = puestas + 1
            else:
                print("¡Cuidado! Esa casilla está amenazada.")
        print()
        for fila in tablero:
            print("  ".join(fila))
        print()

    print("¡Enhorabuena, has ganado!")
    seguir = input("¿Otra partida? (s/n): ").lower() == "s"
print("Hasta luego")
