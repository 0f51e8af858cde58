ok = False
text = input("Number of queens: ")
while ok == False:
    if text.isdigit() == True:
        n = int(text)
        if n > 3:
            ok = True
        else:
            print("Too small")
    else:
        print("Not a number")
