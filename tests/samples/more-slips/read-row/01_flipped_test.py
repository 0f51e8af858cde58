row = int(input("Row: "))
while row >= 0 and row <= 3:
    row = int(input("From 0 to 3, please: "))
