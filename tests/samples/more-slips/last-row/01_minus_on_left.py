# rows start at 0 so take one off
last - 1 = n
