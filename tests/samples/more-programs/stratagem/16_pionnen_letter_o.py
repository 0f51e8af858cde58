# Stratagem - practicum 1
import random

bord = [["O" for k in range(4)] for r in range(4)]
bord[random.randrange(0, 4)][random.randrange(0, 4)] = "-"
input("Welkom bij Stratagem. Druk op Enter om te beginnen.")

while True:
    print()
    print("  | 0 1 2 3")
    print("--+--------")
    for r in range(4):
        print(r, "|", " ".join(bord[r]))
    van = input("Van (rij,kolom): ").split(",")
    over = input("Over (rij,kolom): ").split(",")
    try:
        vr, vk, sr, sk = [int(x) for x in van + over]
    except ValueError:
        print("Fout: typ twee getallen met een komma ertussen")
        continue
    nr = sr + (sr - vr)
    nk = sk + (sk - vk)
    if [x for x in (vr, vk, sr, sk, nr, nk) if x < 0 or x > 3]:
        print("Fout: buiten het bord")
    elif vr != sr and vk != sk:
        print("Fout: niet schuin")
    elif abs(vr - sr + vk - sk) != 1:
        print("Fout: niet naast elkaar")
    elif bord[vr][vk] == "-":
        print("Fout: het beginveld is leeg")
    elif bord[sr][sk] == "-":
        print("Fout: niets om over te springen")
    elif bord[nr][nk] == "0":
        print("Fout: het eindveld is bezet")
    else:
        bord[vr][vk] = "-"
        bord[sr][sk] = "-"
        bord[nr][nk] = "O"
