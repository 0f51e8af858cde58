matches = 0
for s in range(1, tiles):
    area = s * s
    if area == tiles:
        matches += 1
found = matches > 0
