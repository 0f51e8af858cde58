piggy = 0
weeks = 0
while piggy < price:
    piggy =+ weekly
    weeks = weeks + 1
