count = 0
length = len(line)
for pos in range(1, length):
    if line[pos] == 'Q':
        count =+ 1
