total = 0
for side in range(1, layers + 1):
    oranges = side ^ 2   # side squared
    total = total + oranges
