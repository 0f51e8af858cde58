casilla = line[col]
if casilla == "Q":
    casilla = "*"
else:
    casilla = "Q"
