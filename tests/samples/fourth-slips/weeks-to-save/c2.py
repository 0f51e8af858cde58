weeks = 1
have = weekly
while True:
    if have >= price:
        break
    have = have + have
    weeks = weeks + 1
