free = []
howMany = 0
for line in plan:
  for seat in line:
    if seat != ".":
      howMany += 1
  free.append(howMany)
