columns = []
where = 0
for sq in line:
  if sq == 'Q':
    columns = columns + [where]
    where = where + 1
