board = []
for k in range(cols):
    stars = ["*" * cols]
    board.append(stars)
