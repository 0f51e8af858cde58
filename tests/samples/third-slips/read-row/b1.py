row = int(input("Row: "))
while row < 0 or row > 3:
    print("thats not on the board")
    row = input("Row: ")
