togo = placed - n
if togo == 0:
    print("You won!")
elif togo == 1:
    print("Last one!")
else:
    print("togo")
