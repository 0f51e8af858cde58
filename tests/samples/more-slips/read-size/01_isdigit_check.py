n = 0
while n <= 3:
    text = input("How many queens? ")
    if text.isdigit:
        n = int(text)
    else:
        print("That is not a number")
