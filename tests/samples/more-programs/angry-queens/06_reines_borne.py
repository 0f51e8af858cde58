# TP 6 : les reines en colère
print("Bienvenue dans le jeu des reines en colère.")
print("But : poser N reines sur un échiquier N x N sans qu'elles se menacent.")
rep = "oui"
while rep == "oui":
    n = 0
    while n <= 3:
        saisie = input("Nombre de reines (> 3) : ")
        if saisie.isdigit():
            n = int(saisie)
    plateau = [["·"] * n for k in range(n)]
    nb = 0
    while nb < n:
        lig = -1
        col = -1
        while lig < 0 or lig > n or col < 0 or col > n:
            try:
                lig = int(input("Ligne ? "))
                col = int(input("Colonne ? "))
            except ValueError:
                lig = -1
        if plateau[lig][col] == "♛":
            plateau[lig][col] = "·"
            nb -= 1
        else:
            libre = True
            for i in range(n):
                for j in range(n):
                    if plateau[i][j] == "♛":
                        if i == lig or j == col or (i - lig) ** 2 == (j - col) ** 2:
                            libre = False
            if libre:
                plateau[lig][col] = "♛"
                nb += 1
            else:
                print("Impossible, cette case est attaquée.")
        for i in range(n):
            for j in range(n):
                print(plateau[i][j], end=" ")
            print()
    print("Bravo, c'est gagné !")
    rep = input("Rejouer ? (oui/non) ")
