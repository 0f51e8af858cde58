turns = 0
answer = "y"
placed = 0
while answer == "y":
    while placed < n:
        input("Move: ")
        placed += 1
        turns += 1
    answer = input("Again? ")
    if answer == "y":
        placed == 0
