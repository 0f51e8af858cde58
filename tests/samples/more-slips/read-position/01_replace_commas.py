while True:
    text = input("Row and column: ")
    text.replace(",", " ")
    parts = text.split()
    if len(parts) == 2 and parts[0].isdigit() and parts[1].isdigit():
        row = int(parts[0])
        col = int(parts[1])
        if row < n and col < n:
            break
    print("Not a square on the board.")
