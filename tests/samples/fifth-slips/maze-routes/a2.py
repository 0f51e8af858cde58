def routes(maze, row, col):
    if row == len(maze) or col == len(maze[0]):
        return 0
    elif maze[row][col] == "#":
        return
    elif row == len(maze) - 1 and col == len(maze[0]) - 1:
        return 1
    down = routes(maze, row + 1, col)
    right = routes(maze, row + 1, col + 1)
    return down + right
