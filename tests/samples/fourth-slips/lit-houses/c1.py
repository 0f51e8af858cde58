count = 0
# Try each house, and count it if it is lit.
for houseNo in range(1, n+1):
  if low <= houseNo <= high:
    count+=1
