def routes(maze, row, col):
    h = len(maze)
    w = len(maze[0])
    if row > h or col > w:
        return 0
    if maze[row][col] == "#":
        return 0
    if row == h - 1 and col == w - 1:
        return 1
    return routes(maze, row + 1, col) + routes(maze, row, col + 1)
