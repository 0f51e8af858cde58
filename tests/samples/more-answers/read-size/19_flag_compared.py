finished = False
while not finished:
    t = input("Queens: ").strip()
    if t.isdigit() and int(t) > 3:
        n = int(t)
        finished == True
