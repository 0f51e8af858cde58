if degrees <= 0:
    state = "ice"
if degrees >= 100:
    state = "steam"
else:
    state = "water"
