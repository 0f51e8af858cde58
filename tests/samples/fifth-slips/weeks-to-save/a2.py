money = 0
weeks = 1
while money <= price:
    money += weekly
    weeks += 1
print("it takes", weeks)
