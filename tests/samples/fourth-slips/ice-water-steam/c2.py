if degrees <= 0:
  state = "ice"
else:
  if degrees > 100:
    state = steam
  else:
    state = "water"
