# Boze koninginnen
print("Welkom bij Boze Koninginnen.")
print("Zet N koninginnen op het bord zodat ze elkaar niet kunnen slaan.")
opnieuw = "ja"
while opnieuw == "ja":
    aantal = 0
    while aantal <= 3:
        invoer = input("Hoeveel koninginnen (meer dan 3)? ")
        if invoer.isdigit():
            aantal = int(invoer)
    bord = [["." for k in range(aantal)] for r in range(aantal)]
    gezet = 0
    while gezet < aantal:
        rij = input("rij = ")
        kolom = input("kolom = ")
        if not (rij.isdigit() and kolom.isdigit() and int(rij) < aantal and int(kolom) < aantal):
            print("Ongeldig, probeer opnieuw.")
            continue
        rij = int(rij)
        kolom = int(kolom)
        if bord[rij][kolom] == "K":
            bord[rij][kolom] = "."
            gezet -= 1
        else:
            veilig = True
            for r in range(aantal):
                for k in range(aantal):
                    if bord[r][k] == "K" and (r == rij or k == kolom or abs(r - rij) == abs(k - kolom)):
                        veilig = False
            if not veilig:
                print("Dat veld is niet veilig!")
            bord[rij][kolom] = "K"
            gezet += 1
        for r in range(aantal):
            print(" ".join(bord[r]), " <-", r)
    print("Gefeliciteerd, je hebt gewonnen!")
    opnieuw = input("Nog een keer? (ja/nee) ")
