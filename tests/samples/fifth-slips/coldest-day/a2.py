cold = 0
day = 0
for i in range(len(degrees)):
    temp = degrees[i]
    if temp <= cold:
        cold = temp
        day = i
