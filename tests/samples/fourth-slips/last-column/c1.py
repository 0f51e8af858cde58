finals = []
# Go down the rows, and keep the last number of each.
for team in scores:
  finals.append(scores[-1])
