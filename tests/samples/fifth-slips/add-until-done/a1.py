total = 0
word = input("> ")
while word != "done":
    try:
        total += int(word)
        word = input("> ")
    except ValueError:
        print("skipped")
