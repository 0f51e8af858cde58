# take away the ones already there
n - placed = left
