n = 99
while n > 3:
    try:
        n = int(input("Type a number above 3: "))
    except ValueError:
        pass
