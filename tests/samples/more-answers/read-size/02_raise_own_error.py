while 1:
    try:
        n = int(input("queens: "))
        if n <= 3:
            raise ValueError("too small")
        break
    except ValueError:
        print("try again")
