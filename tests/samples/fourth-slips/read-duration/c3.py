text = input("Hours and minutes: ")
text = text.replace(":", "")
both = text.split
minutes = int(both[0]) * 60 + int(both[1])
