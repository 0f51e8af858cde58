finals = []
for i in range(len(scores)):
    end = scores[i][-1]
    finals.append[end]
