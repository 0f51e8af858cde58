answer = "y"
while answer == "y":
    turns = 0
    placed = 0
    while placed < n:
        input("Move: ")
        placed += 1
        turns += 1
    answer = input("Again? ")
