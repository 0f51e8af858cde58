first = queue[1]
last = queue[2]
