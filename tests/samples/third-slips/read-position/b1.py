done = False
while not done:
    text = input("Row and column: ")
    text.replace(",", " ")
    bits = text.split()
    if len(bits) == 2 and bits[0].isdigit() and bits[1].isdigit():
        row = int(bits[0])
        col = int(bits[1])
        if row < n and col < n:
            done = True
