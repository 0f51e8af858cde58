owed = price
weeks = 0
while owed <= 0:
    owed -= weekly
    weeks++
