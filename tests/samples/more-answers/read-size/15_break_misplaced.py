while True:
    try:
        n = int(input("n? "))
        if n < 4:
            print("must be at least 4")
        break
    except ValueError:
        print("must be a number")
