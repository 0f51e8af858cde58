if order >= 50:
    charge = 0
else:
    print("charge =", 4)
