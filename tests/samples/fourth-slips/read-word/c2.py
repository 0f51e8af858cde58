rows = len(letters)
cols = len(letters[0])
word = []
# Start, test, look, step.
for dist in range(1, rows + cols):
  rr = row + dist*row_step
  cc = col + dist*col_step
  if rr in range(rows) and cc in range(cols):
    word.append(letters[rr][cc])
