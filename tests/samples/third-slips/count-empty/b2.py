empty = 0
inrow = 0
for line in board:
    for sq in line:
        if sq == "*":
            inrow += 1
    empty = empty + inrow
