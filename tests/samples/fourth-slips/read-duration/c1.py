text = input("Hours and minutes: ")
h, m = text.replace(":", " ").split()
fromHours = int(h * 60)
minutes = fromHours + int(m)
