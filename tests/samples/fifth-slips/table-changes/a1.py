changes = []
for nums in table:
    diffs = []
    for k in range(len(nums) - 1):
        diffs.append(nums[k] - nums[k + 1])
    changes.append(diffs)
