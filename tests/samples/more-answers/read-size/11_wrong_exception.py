n = -1
while n <= 3:
    try:
        n = int(input("Give me a number: "))
    except TypeError:
        print("That's not a number!")
