total = 0
# Visit each item of rain, and add it on.
for i in rain:
    total = total + rain[i]
