row = int(input("Row: "))
while not (0 <= row <= 3):
    row2 = int(input("From 0 to 3, please: "))
