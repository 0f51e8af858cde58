people = len(queue)
first = queue[0]  # replace the dots
last = queue[people]
