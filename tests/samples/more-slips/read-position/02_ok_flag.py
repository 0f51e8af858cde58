ok = False
while not ok:
    words = input("Where? ").replace(",", " ").split()
    if words[0].isdigit() and words[1].isdigit():
        row = int(words[0])
        col = int(words[1])
        if 0 <= row < n or 0 <= col < n:
            ok = True
