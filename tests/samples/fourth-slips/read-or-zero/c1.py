text = input("How many tickets? ")
number = int(text)
try:
    tickets = number
except ValueError:
    tickets = 0
