placed = 0
left = n - placed
print(left)
