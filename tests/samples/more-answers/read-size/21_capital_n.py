N = 0
while N <= 3:
    line = input("N? ").strip()
    if line.isdigit():
        N = int(line)
print("The board is", N, "by", N)
