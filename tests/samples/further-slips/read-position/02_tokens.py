isValid = False
while (not isValid):
    userInput = input("Enter position: ")
    tokens = userInput.replace(",", " ").split()
    if (len(tokens) == 2):
        if (tokens[0].isdigit() and tokens[1].isdigit()):
            row = int(tokens[0])
            col = int(tokens[0])
            if (row < n or col < n):
                isValid = True
