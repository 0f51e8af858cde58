def highest(scores):
    biggest = 0
    i = 0
    while i <= len(scores):
        if scores[i] > biggest:
            biggest = scores[i]
        i = i + 1
    return biggest
