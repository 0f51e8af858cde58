coldest = min(degrees)
for k in range(len(degrees)):
  if degrees[k] == coldest:
    day = degrees[k]
