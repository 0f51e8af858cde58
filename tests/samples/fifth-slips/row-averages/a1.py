averages = []
for line in table:
    total = 0
    how_many = 0
    for number in line:
        total += number
        how_many += 1
    averages.append(total // how_many)
