while True:
    n = input("Queens? ")
    if type(n) == int:
        if n > 3:
            break
    print("Whole number over 3 please")
