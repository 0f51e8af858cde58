across = n
for down in range(n):
    print(down, across)
    across = across + 1
