total = 0
nTeams = len(scores[0])
for r in range(nTeams):
    total += scores[r][col]
