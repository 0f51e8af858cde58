answer = input("Number of queens: ")
while not answer.isdigit() or int(answer) < 4:
    print("It has to be a whole number bigger than 3.")
    input("Number of queens: ")
n = int(answer)
