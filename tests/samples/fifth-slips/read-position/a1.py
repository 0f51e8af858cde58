good = False
while good == False:
    parts = input("Square? ").replace(",", " ").split()
    if len(parts) == 2:
        try:
            row = int(parts[0])
            col = int(parts[1])
            if 0 <= row < n or 0 <= col < n:
                good = True
        except ValueError:
            print("Not numbers")
