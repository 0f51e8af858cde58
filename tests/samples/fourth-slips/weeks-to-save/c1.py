piggyBank = 0
weeks = 0
while piggyBank <= price:
  piggyBank += weekly
  weeks += 1
print("it takes", weeks, "weeks")
