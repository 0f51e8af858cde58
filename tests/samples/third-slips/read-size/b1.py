good = False
while good == False:
    ans = input("How many queens? ")
    if ans.isdigit:
        n = int(ans)
        if n > 3:
            good = True
