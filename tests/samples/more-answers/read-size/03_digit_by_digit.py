n = 0
while n < 4:
    typed = input("Board size? ").strip()
    n = 0
    for ch in typed:
        if ch not in "0123456789":
            n = 0
            break
        n = n * 10 + "0123456789".index(ch)
