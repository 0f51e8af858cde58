count = 0
num = low
while num < high:
    exists = num < n
    if exists:
        count = count + 1
    num = num + 1
