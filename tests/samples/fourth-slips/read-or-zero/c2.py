text = input("How many tickets? ")
try:
    tickets = int(text)  # the line that may fail
except ValueError:
    print("That's not a number")
    text = 0
