last = n
last - 1
