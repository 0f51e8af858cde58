n = 1
while not n > 3:
    try:
        n = int(float(input("Size of board: ")))
    except ValueError:
        print("?")
