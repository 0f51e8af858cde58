limit=50
if order>limit:  # replace the dots with a test
    charge = 0
else:
    charge=4
