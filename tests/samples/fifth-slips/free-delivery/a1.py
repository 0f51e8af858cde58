if order > 50:  # big order
    charge = 0
else:
    charge = 4
