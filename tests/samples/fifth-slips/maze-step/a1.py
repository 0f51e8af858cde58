r = row + row_step
c = col + col_step
if maze[r][c] == "#":
    verdict = "wall"
elif r < 0 or c < 0 or r >= len(maze) or c >= len(maze[0]):
    verdict = "outside"
else:
    verdict = "clear"
