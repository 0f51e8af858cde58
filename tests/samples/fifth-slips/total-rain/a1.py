total = 0
for day in rain:
    total = total + rain[day]
