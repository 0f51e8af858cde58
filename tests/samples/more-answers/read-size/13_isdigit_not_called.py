n = 0
while n < 4:
    userInput = input("N: ")
    if userInput.isdigit:
        n = int(userInput)
    else:
        print("Error")
