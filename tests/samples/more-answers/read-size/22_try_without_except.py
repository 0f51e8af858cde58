n = 0
while n < 4:
    try:
        n = int(input("Size: "))
    else:
        print("Bad size")
