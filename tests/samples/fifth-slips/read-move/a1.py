move = input("Move: ").strip().lower()
while move != "u" or move != "d" or move != "l" or move != "r":
    print("u d l or r please")
    move = input("Move: ").strip().lower()
