count=0
for x in line:
    if x=="Q": count=+1
