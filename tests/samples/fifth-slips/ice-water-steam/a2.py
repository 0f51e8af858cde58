if degrees <= 0:
    state = "ice"
else if degrees < 100:
    state = "water"
else:
    state = "steam"
