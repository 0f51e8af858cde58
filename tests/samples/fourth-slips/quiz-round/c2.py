total = 0
for r in range(scores):
    total += scores[col][r]
