r = row + row_step
c = col + col_step
# Write a chain of tests on (r, c).
lastR = len(maze)-1
lastC = len(maze[0])-1
verdict = 'clear'
if r<0 or r>lastR: verdict = 'outside'
elif c<0 or c>lastC: verdict = 'outside'
elif maze[row][col]=='#': verdict = 'wall'
