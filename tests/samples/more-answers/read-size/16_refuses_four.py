MINIMUM = 4
keep_going = True
while keep_going == True:
    a = input("Pick a size ").strip()
    if a.isdigit():
        if int(a) > MINIMUM:
            n = int(a)
            keep_going = False
