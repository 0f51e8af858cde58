row = -1
col = -1
while row < 0 or row >= n or col < 0 or col >= n:
    s = input("position: ")
    s = s.replace(",", " ")
    bits = s.split()
    if len(bits) == 2:
        if bits[0].isdigit() and bits[1].isdigit():
            row = int(bits[0])
            col = int(bits[0])
