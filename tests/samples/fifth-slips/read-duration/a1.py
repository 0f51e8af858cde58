text = input("Hours and minutes: ")
text.replace(":", " ")
bits = text.split()
h = int(bits[0])
m = int(bits[1])
minutes = h * 60 + m
