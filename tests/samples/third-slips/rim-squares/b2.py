top_and_bottom = 2 * n
sides = n - 2 * 2   # dont count corners again
rim = top_and_bottom + sides
