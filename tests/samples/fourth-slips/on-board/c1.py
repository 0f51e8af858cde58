allowed = list(range(n))
onBoard = (row in allowed) and (col in allowed)
