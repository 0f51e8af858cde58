stepR = over_row - from_row
stepC = over_col - from_col
cells = [(from_row + k*stepR, from_col + k*stepC) for k in range(3)]
problems = 0
if abs(stepR) > 1 or abs(stepC) > 1:
  problems += 1
for y, x in cells:
  if not (0 <= y <= 3 and 0 <= x <= 3):
    problems += 1
if problems == 0:
  if [board[y][x] for y, x in cells] != [True, True, False]:
    problems += 1
valid = problems == 0
