total = 0
for dayNum, mm in enumerate(rain):
  totl = total + mm
