found = False
for length in range(1, tiles+1):
    area = length*length
    # print(length, area)
    found = (area == tiles)
