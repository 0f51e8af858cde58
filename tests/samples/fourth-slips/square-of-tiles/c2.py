squares = []
for s in range(1, tiles):
    squares.append(s ** 2)

if tiles in squares: found = True
else: found = False
