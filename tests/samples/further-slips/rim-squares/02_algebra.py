total = n*n
inner = (n-2)(n-2)
rim = total + inner
