row = int(input("Row: "))
if row < 0 or row > 3:
    row = int(input("From 0 to 3, please: "))
