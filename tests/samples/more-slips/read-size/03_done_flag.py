done = False
while done == False:
    n = input("Enter N: ")
    if n.isdigit():
        int(n)
        if int(n) >= 3:
            done = True
    if done == False:
        print("try again")
