if placed == n:
    print("You won!")
elif placed == 1:
    print("Last one!")
else:
    print(placed - n)
