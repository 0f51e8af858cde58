ok = False
while not ok:
    try:
        n = int(input("How many queens? "))
        if n > 3:
            ok = True
        else:
            print("too small")
    except TypeError:
        print("numbers only")
