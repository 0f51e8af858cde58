while True:
    x = input("Number of queens? ")
    if x.isalpha():
        print("No letters")
    elif int(x) < 4:
        print("Too small")
    else:
        n = int(x)
        break
