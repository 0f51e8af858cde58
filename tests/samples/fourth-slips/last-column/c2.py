finals = []
r = 0
while r != len(scores):
    end = len(scores[r]) - 1
    finals = [scores[r][end]]
    r += 1
