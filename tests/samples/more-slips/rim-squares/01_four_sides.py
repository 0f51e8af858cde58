top = n
bottom = n
sides = 2 * n
rim = top + bottom + sides
