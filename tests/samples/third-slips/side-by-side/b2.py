streak = 0
touching = False
for s in line:
    if s == "Q":
        streak += 1
    if streak == 2:
        touching = True
