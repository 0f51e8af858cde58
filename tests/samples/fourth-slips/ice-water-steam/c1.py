if degrees <= 0:
    state = "ice"
# Add the other two branches.
elif degrees >= 100:
    state = "steam"
else 0 < degrees < 100:
    state = "water"
