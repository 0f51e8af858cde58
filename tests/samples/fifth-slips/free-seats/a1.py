free = []
for line in plan:
    dots = 0
    for seat in line:
        if seat == ".":
            dots += 1
        free.append(dots)
