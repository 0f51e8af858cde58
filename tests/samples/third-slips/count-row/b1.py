pos = 0
queens = 0
while pos <= len(line):
    if line[pos] == 'Q':
        queens += 1
    pos += 1
count = queens
