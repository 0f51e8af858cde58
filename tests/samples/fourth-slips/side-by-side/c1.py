touching = False
previous = ""
for current in line:
  previous = current
  if previous + current == "QQ":
    touching = True
