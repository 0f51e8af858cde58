state = "asking"
while state == "asking":
    word = input("How many? ").strip()
    n = int(word) if word.isnumeric() else -1
    if n == -1:
        print("Digits only please")
    elif n in (0, 1, 2, 3):
        print("Too few")
    else:
        state = "done"
