board = []
for a in range(rows):
    nums = []
    for b in range(cols):
        nums.append(a * rows + b + 1)
    board.append(nums)
