# rows are 0, 1, 2 and 3
last = 4 - 1
