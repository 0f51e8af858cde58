# Arga drottningar, labb 3
print("Välkommen till Arga drottningar!")
print("Placera N drottningar så att ingen hotar någon annan.")
svar = "ja"
while svar in ["ja", "j"]:
    antal = None
    while antal is None:
        text = input("Antal drottningar (minst 4): ")
        if text.isdigit() and int(text) >= 4:
            antal = int(text)
    brade = [["*"] * antal for _ in range(antal)]
    utsatta = 0
    while utsatta < antal:
        ruta = []
        for namn in ["rad", "kolumn"]:
            text = input("Ange " + namn + ": ")
            while not text.isdigit() or int(text) >= antal:
                text = input("Fel, försök igen. Ange " + namn + ": ")
            ruta.append(int(text))
        rad, kol = ruta
        tidigare = brade[rad][kol]
        if tidigare == "D":
            brade[rad][kol] = "*"
            utsatta -= 1
        else:
            # sätt ut henne på prov och räkna drottningarna på hennes linjer
            brade[rad][kol] = "D"
            traffar = 0
            for r, hela_raden in enumerate(brade):
                for k, tecken in enumerate(hela_raden):
                    if tecken == "D" and (r == rad or k == kol or abs(r - rad) == abs(k - kol)):
                        traffar += 1
            if traffar > 1:
                brade[rad][kol] = tidigare
                print("Rutan är hotad.")
            else:
                utsatta += 1
        for hela_raden in brade:
            print(", ".join(hela_raden))
    print("Grattis, du vann!")
    svar = input("Spela igen (ja/nej)? ").lower()
