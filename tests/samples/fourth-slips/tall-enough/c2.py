height = 135
minHeight = 120
can_ride = (height >= minHeight)
